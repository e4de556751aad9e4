//! The judge's report on a right program with a few edits.

use gridsim_judge::{Failure, Options, OtherProblem, Submission, Verdict};
use gridsim_puzzle::Lang;
use gridsim_puzzle::judging::Judgeable;
use gridsim_testkit::programs::edited;
use itertools::Itertools;

pub(crate) type Hide = hide_and_seek::Game;
pub(crate) type NewGame = new_game_2::Game;

/// Where the edits to Python add their first and their last lines.
pub(crate) const FIRST_LINE: &str = "n, m, h, k = map(int, input().split())";
pub(crate) const LAST_LINE: &str = "print(answer)";

pub(crate) struct Told {
    pub(crate) verdict: Verdict,
    pub(crate) finding: Option<&'static str>,
    pub(crate) rules: Vec<&'static str>,
    pub(crate) first_wrong_turn: Option<u32>,
    /// In English, on one line.
    pub(crate) text: String,
}

impl Told {
    #[track_caller]
    pub(crate) fn is_accepted(&self) -> &Self {
        assert_eq!(self.verdict, Verdict::Accepted, "{}", self.text);
        self
    }

    /// And blames no rule.
    #[track_caller]
    pub(crate) fn finds(&self, finding: &str) -> &Self {
        assert_eq!((self.finding, &self.rules[..]), (Some(finding), &[][..]), "{}", self.text);
        self
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "{words:?} is not in: {}", self.text);
        self
    }
}

pub(crate) fn with_edits<G: Judgeable>(base: &str, edits: &[(&str, &str)]) -> Told {
    source::<G>(base, &edited::<G>(base, edits), Options::default())
}

pub(crate) fn source<G: Judgeable>(name: &str, text: &str, mut options: Options) -> Told {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join(name);
    std::fs::write(&path, text).unwrap();
    options.other_problems = vec![OtherProblem::of::<Hide>(), OtherProblem::of::<NewGame>()];
    let report = gridsim_judge::judge::<G>(&Submission::Source(path), &options, |_| {}).unwrap();
    Told {
        verdict: report.verdict(),
        finding: report.failure().map(Failure::id),
        rules: report.rules().to_vec(),
        first_wrong_turn: report.first_wrong_turn(),
        text: report.to_text(Lang::En, &Default::default()).split_whitespace().join(" "),
    }
}

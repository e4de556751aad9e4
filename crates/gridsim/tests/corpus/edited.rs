//! The judge's report on a right program with a few edits.

use gridsim_exec::{Options, ProcessRunner, Submission};
use gridsim_judge::{Finding, Problem, Verdict};
use gridsim_puzzle::Lang;
use gridsim_testkit::programs::edited;
use gridsim_trace::{ExcerptLine, Fault};
use itertools::Itertools;

pub(crate) const HIDE: &str = "hide-and-seek";
pub(crate) const RUDOLPH: &str = "rudolph-rebellion";
pub(crate) const NEW_GAME: &str = "new-game-2";
pub(crate) const PROBLEMS: [&Problem; 3] = [
    Problem::of::<hide_and_seek::Game>(),
    Problem::of::<rudolph_rebellion::Game>(),
    Problem::of::<new_game_2::Game>(),
];

/// Where the edits to Python add their first and their last lines.
pub(crate) const FIRST_LINE: &str = "n, m, h, k = map(int, input().split())";
pub(crate) const LAST_LINE: &str = "print(answer)";

pub(crate) struct Told {
    pub(crate) verdict: Verdict,
    pub(crate) finding: Option<&'static str>,
    pub(crate) rules: Vec<&'static str>,
    pub(crate) games_run: usize,
    pub(crate) input: Option<String>,
    pub(crate) first_wrong_turn: Option<u32>,
    /// As the report spells the wrong one, with the line that last changed it.
    pub(crate) variable: Option<(String, Option<u32>)>,
    pub(crate) wrong_move: Option<Fault>,
    pub(crate) excerpt: Vec<ExcerptLine>,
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

    /// The line of the excerpt that has this code.
    #[track_caller]
    pub(crate) fn shows(&self, code: &str) -> &ExcerptLine {
        let found = self.excerpt.iter().find(|it| it.text.contains(code));
        found.unwrap_or_else(|| panic!("{code:?} is not in the excerpt: {}", self.text))
    }

    #[track_caller]
    pub(crate) fn does_not_say(&self, words: &str) -> &Self {
        assert!(!self.text.contains(words), "{words:?} is in: {}", self.text);
        self
    }
}

pub(crate) fn with_edits(problem: &str, base: &str, edits: &[(&str, &str)]) -> Told {
    source(problem, base, &edited(problem, base, edits), Options::default())
}

pub(crate) fn source(problem: &str, name: &str, text: &str, options: Options) -> Told {
    with_games(problem, name, text, options, gridsim_judge::Options::default().games)
}

pub(crate) fn with_games(
    problem: &str,
    name: &str,
    text: &str,
    options: Options,
    games: usize,
) -> Told {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join(name);
    std::fs::write(&path, text).unwrap();
    let problem = PROBLEMS.into_iter().find(|it| it.name == problem).unwrap();
    let build = || ProcessRunner::build(&Submission::Source(path), &options);
    let which_games =
        gridsim_judge::Options { games, other_problems: PROBLEMS.into(), ..Default::default() };
    let report = gridsim_judge::judge(problem, build, &which_games, |_| {}).unwrap();
    let divergence = report.finding().and_then(Finding::divergence);
    Told {
        variable: divergence.map(|it| (it.variable.clone(), it.written.as_ref().map(|it| it.line))),
        wrong_move: divergence.and_then(|it| it.moves.last()?.fault),
        excerpt: report.excerpt().map(|it| it.lines.clone()).unwrap_or_default(),
        verdict: report.verdict(),
        finding: report.finding().map(Finding::id),
        rules: report.rules().to_vec(),
        games_run: report.games_run(),
        input: report.counterexample().map(|it| it.input.clone()),
        first_wrong_turn: report.first_wrong_turn(),
        text: anstream::adapter::strip_str(&report.to_text(Lang::En, None))
            .to_string()
            .split_whitespace()
            .join(" "),
    }
}

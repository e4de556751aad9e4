//! The report for people. A terminal shows the end, so the verdict, the game and the outputs come
//! last, and what may scroll away comes before them.

use std::ffi::OsString;

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Lang, Text};
use itertools::Itertools;

use super::layout::{BAD, BOLD, GOOD, excerpt, fits_a_screen, harmless, joined, labelled, wrapped};
use super::shell::Shell;
use super::{Acceptance, Body, Failed, Report, words};
use crate::{Counterexample, Failure, Verdict};

/// How many lines are shown of a game, and of what a program or a compiler printed.
const GAME_LINES: usize = 200;
const STDERR_LINES: usize = 12;
const COMPILER_LINES: usize = 20;

/// The parts of a failure's report that only the caller knows. Each may be left out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Appendix {
    /// The game, drawn at [`Report::turn_that_matters`].
    pub picture: Option<String>,
    /// The words of a command that replays the game.
    pub replay: Option<Vec<OsString>>,
    /// Whether that command wants the game on standard input.
    pub replay_needs_paste: bool,
    /// The words of a command that judges the program again.
    pub rerun: Option<Vec<OsString>>,
}

impl<G: Judgeable> Report<G> {
    /// The report, 80 columns wide, with ANSI styles.
    pub fn to_text(&self, lang: Lang, appendix: &Appendix) -> String {
        let text = match &self.body {
            Body::Accepted(acceptance) => self.accepted(acceptance, lang),
            Body::CompileError(output) => {
                let headline = headline(Verdict::CompileError, "", lang);
                let output = excerpt(output, COMPILER_LINES, 0);
                let whole = joined(&[&headline, &output], "\n\n");
                if fits_a_screen(&whole) { whole } else { joined(&[&whole, &headline], "\n\n") }
            }
            Body::Failed(failed) => failed.to_text(self.games_run, lang, appendix),
        };
        text + "\n"
    }

    fn accepted(&self, acceptance: &Acceptance, lang: Lang) -> String {
        let headline =
            headline(Verdict::Accepted, words::all_right(self.games_run).get(lang), lang);
        format!("{headline}\n{}", paragraph(&self.assurances(acceptance), lang))
    }
}

impl<G: Judgeable> Failed<G> {
    fn to_text(&self, games_run: usize, lang: Lang, appendix: &Appendix) -> String {
        let headline = headline(self.example.verdict, words::at_game(games_run).get(lang), lang);
        let verdict = joined(&[&headline, &self.how_it_ended(lang)], "\n");
        let summary = paragraph(&self.summary(), lang);
        let game = self.example.game(&words::smallest_game(self.first_wrong_turn), lang);
        let other =
            if let Failure::Unsteady { other } = &self.failure { Some(&**other) } else { None };
        let outputs = self.example.outputs(other, lang);

        // The longer the game, the less of the rest shares the last screen with it.
        let roomy = joined(&[&joined(&[&verdict, &summary], "\n"), &game, &outputs], "\n\n");
        let tight = joined(&[&verdict, &summary, &game, &outputs], "\n");
        let bare = joined(&[&verdict, &game, &outputs], "\n");
        let ending = if fits_a_screen(&roomy) {
            roomy
        } else if fits_a_screen(&tight) {
            tight
        } else if fits_a_screen(&bare) {
            joined(&[&summary, &bare], "\n\n")
        } else {
            joined(&[&game, &outputs, &joined(&[&verdict, &summary], "\n")], "\n\n")
        };

        let details = [
            appendix.picture.as_deref().unwrap_or_default().trim_end(),
            &paragraph(&self.background(), lang),
            &self.messages(lang),
            &self.commands(appendix, lang),
        ]
        .map(str::to_owned);
        let details = joined(&details.each_ref().map(String::as_str), "\n\n");
        let short = joined(&[&ending, &details], "\n\n");
        if ending.starts_with(&headline) && fits_a_screen(&short) {
            return short;
        }
        joined(&[&headline, &details, &ending], "\n\n")
    }

    /// The limit that it met or the error, and what the tools add to that.
    fn how_it_ended(&self, lang: Lang) -> String {
        let cause = self.cause(words::with_flag);
        let quotes = self.quotes().map(harmless);
        cause.map(|cause| wrapped(cause.get(lang))).into_iter().chain(quotes).join("\n")
    }

    fn messages(&self, lang: Lang) -> String {
        let section = |title: &Text, body: String| match body.trim() {
            "" => String::new(),
            _ => format!("{BOLD}{}{BOLD:#}\n{body}", title.get(lang)),
        };
        let is_noise = self.example.verdict == Verdict::WrongAnswer;
        let stderr = if is_noise { "" } else { &self.example.stderr };
        let warnings = self.other_warnings().map(harmless).join("\n");
        // Some languages name the fault first, and some last.
        let stderr = section(&words::STDERR, excerpt(stderr, STDERR_LINES / 2, STDERR_LINES / 2));
        joined(&[&stderr, &section(&words::WARNINGS, warnings)], "\n\n")
    }

    fn commands(&self, appendix: &Appendix, lang: Lang) -> String {
        let shell = Shell::USERS;
        let hint = appendix.replay_needs_paste.then(|| shell.remark(words::THEN_PASTE.get(lang)));
        let replay =
            appendix.replay.as_deref().filter(|_| hint.is_none() || self.example.is_short());
        let [replay, rerun] = [replay, appendix.rerun.as_deref()].map(|it| shell.line(it?));
        let rows = [
            replay.map(|it| (words::REPLAY.get(lang), it + &hint.unwrap_or_default())),
            rerun.map(|it| (words::RERUN.get(lang), it)),
        ];
        labelled(&rows.into_iter().flatten().collect_vec())
    }
}

impl Counterexample {
    /// The verdict, the input and both outputs, with ANSI styles: what to show while the search for
    /// the cause goes on.
    pub fn to_text(&self, lang: Lang) -> String {
        let headline = headline(self.verdict, words::LOOKING_FURTHER.get(lang), lang);
        format!(
            "{headline}\n{}\n{}\n",
            self.game(&words::FIRST_GAME, lang),
            self.outputs(None, lang)
        )
    }

    pub(in crate::inquiry) fn is_short(&self) -> bool {
        self.input.lines().count() <= GAME_LINES
    }

    /// Flush left, so that it can be pasted.
    fn game(&self, title: &Text, lang: Lang) -> String {
        let title = format!("{BOLD}{}{BOLD:#}", title.get(lang));
        if self.is_short() {
            return format!("{title}\n{}", self.input.trim_end());
        }
        let note = words::game_too_long(self.input.lines().count());
        format!("{title}\n{}\n{}", self.input.lines().take(2).join("\n"), note.get(lang))
    }

    fn outputs(&self, other_run: Option<&Self>, lang: Lang) -> String {
        let shown = |output: &str| match output.trim() {
            "" => words::NOTHING.get(lang).to_owned(),
            _ => excerpt(output, 1, 2),
        };
        let mut rows = vec![
            (words::EXPECTED.get(lang), shown(&self.expected)),
            (words::GOT.get(lang), shown(&self.got)),
        ];
        rows.extend(other_run.map(|other| {
            let ended_well = matches!(other.verdict, Verdict::Accepted | Verdict::WrongAnswer);
            let verdict = words::verdict(other.verdict).get(lang).to_owned();
            (words::ANOTHER_RUN.get(lang), if ended_well { shown(&other.got) } else { verdict })
        }));
        labelled(&rows)
    }
}

fn headline(verdict: Verdict, rest: &str, lang: Lang) -> String {
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    joined(&[&format!("{style}{}{style:#}", words::verdict(verdict).get(lang)), rest], " ")
}

fn paragraph(lines: &[Text], lang: Lang) -> String {
    lines.iter().map(|line| wrapped(line.get(lang))).join("\n")
}

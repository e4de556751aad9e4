//! The report for people. A terminal shows the end, so the verdict, the game and the outputs come
//! last, and what may scroll away comes before them.

use std::ffi::OsStr;

use gridsim_puzzle::{Lang, Text};
use itertools::Itertools;

use crate::counterexample::Counterexample;
use crate::failure::Failure;
use crate::finding::Finding;
use crate::report::shell::{Invocation, Shell};
use crate::report::terminal::{
    BAD, BOLD, GOOD, both_ends, fits, harmless, joined, labelled, wrapped,
};
use crate::report::{Acceptance, Body, Report, excerpt, moves, words};
use crate::verdict::Verdict;

/// How many lines are shown of what a program or a compiler printed.
const STDERR_LINES: usize = 12;
const COMPILER_LINES: usize = 20;

impl Report {
    /// The report, 80 columns wide, with ANSI styles. With an `invocation`, it offers the commands that
    /// replay the game and judge again.
    pub fn to_text(&self, lang: Lang, invocation: Option<&Invocation>) -> String {
        let text = match &self.body {
            Body::Accepted(acceptance) => self.accepted(acceptance, lang),
            Body::CompileError(output) => {
                let headline = headline(Verdict::CompileError, "", lang);
                let output = both_ends(output, COMPILER_LINES, 0);
                let whole = joined(&[&headline, &output], "\n\n");
                if fits(1, &whole) { whole } else { joined(&[&whole, &headline], "\n\n") }
            }
            Body::Failed(failure) => failure.to_text(self.games_run, lang, invocation),
        };
        text + "\n"
    }

    fn accepted(&self, acceptance: &Acceptance, lang: Lang) -> String {
        let headline =
            headline(Verdict::Accepted, words::all_right(self.games_run).get(lang), lang);
        format!("{headline}\n{}", paragraph(&self.assurances(acceptance), lang))
    }
}

impl Failure {
    fn to_text(&self, games_run: usize, lang: Lang, invocation: Option<&Invocation>) -> String {
        let headline = headline(self.example.verdict, words::at_game(games_run).get(lang), lang);
        let verdict = joined(&[&headline, &self.how_it_ended(lang)], "\n");
        let heading = paragraph(self.heading().as_slice(), lang);
        let summary = joined(
            &[&heading, &moves::to_text(self.moves(), lang), &paragraph(&self.summary(), lang)],
            "\n",
        );
        let saved_in = invocation.and_then(|it| it.saved_game.as_deref());
        let game = self.example.game(&self.title_of_the_game(), saved_in, lang);
        let other =
            if let Finding::Unsteady { other } = &self.finding { Some(&**other) } else { None };
        let outputs = self.example.outputs(other, lang);

        let ending = match &self.excerpt {
            Some(it) => {
                let [whole, short] =
                    [true, false].map(|is_room| excerpt::to_text(it, is_room, lang));
                let finding = joined(&[&verdict, &summary], "\n");
                on_two_screens(&finding, [&whole, &short], &game, &outputs)
            }
            None => on_one_screen(&verdict, &summary, &game, &outputs),
        };

        let picture = self.picture(lang).unwrap_or_default();
        let background = paragraph(&self.suspicions(), lang);
        let commands = invocation.map(|it| self.commands(it, lang)).unwrap_or_default();
        let details =
            joined(&[picture.trim_end(), &background, &self.messages(lang), &commands], "\n\n");
        let short = joined(&[&ending, &details], "\n\n");
        if ending.starts_with(&headline) && fits(1, &short) {
            return short;
        }
        joined(&[&headline, &details, &ending], "\n\n")
    }

    /// The limit that it met or the error, and what the tools add to that.
    fn how_it_ended(&self, lang: Lang) -> String {
        let cause = self.crash_or_limit(words::with_flag);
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
        let stderr = section(&words::STDERR, both_ends(stderr, STDERR_LINES / 2, STDERR_LINES / 2));
        joined(&[&stderr, &section(&words::WARNINGS, warnings)], "\n\n")
    }

    /// The turn that matters, drawn.
    fn picture(&self, lang: Lang) -> Option<String> {
        let game = self.games.last()?;
        let suspects = self.finding.suspects();
        let rule = suspects.and_then(|it| it.rules.first().copied());
        match self.finding.divergence() {
            Some(divergence) => game.divergence_picture(divergence, rule, lang),
            None => game.turn_picture(suspects?.turn, rule?, lang),
        }
    }

    fn commands(&self, invocation: &Invocation, lang: Lang) -> String {
        let rerun = [std::slice::from_ref(&invocation.program), &invocation.arguments].concat();
        let rows = [
            self.replay_command(invocation, lang).map(|it| (words::REPLAY.get(lang), it)),
            Shell::USERS.line(&rerun).map(|it| (words::RERUN.get(lang), it)),
        ];
        labelled(&rows.into_iter().flatten().collect_vec())
    }

    /// `None` if the fault is in no turn's play, or the game is neither saved nor shown.
    fn replay_command(&self, invocation: &Invocation, lang: Lang) -> Option<String> {
        self.finding.suspects()?;
        let shell = Shell::USERS;
        let mut command =
            vec![invocation.program.clone(), "replay".into(), self.problem.name.into()];
        if invocation.names_a_language() {
            command.extend(["--lang".into(), if lang == Lang::Ko { "ko" } else { "en" }.into()]);
        }
        match &invocation.saved_game {
            Some(path) => shell.line(&[&command[..], std::slice::from_ref(path)].concat()),
            None if self.example.is_short() => {
                Some(shell.line(&command)? + &shell.remark(words::THEN_PASTE.get(lang)))
            }
            None => None,
        }
    }
}

impl Counterexample {
    /// The verdict, the input and both outputs, with ANSI styles: what to show while the search for
    /// the cause goes on.
    pub fn to_text(&self, lang: Lang) -> String {
        let headline = headline(self.verdict, words::LOOKING_FURTHER.get(lang), lang);
        format!(
            "{headline}\n{}\n{}\n",
            self.game(&words::FIRST_GAME, None, lang),
            self.outputs(None, lang)
        )
    }

    /// Flush left, so that it can be pasted.
    fn game(&self, title: &Text, saved_in: Option<&OsStr>, lang: Lang) -> String {
        let title = format!("{BOLD}{}{BOLD:#}", title.get(lang));
        if self.is_short() {
            return format!("{title}\n{}", self.input.trim_end());
        }
        let note = words::game_too_long(self.input.lines().count(), saved_in);
        format!("{title}\n{}\n{}", self.input.lines().take(2).join("\n"), note.get(lang))
    }

    fn outputs(&self, other_run: Option<&Self>, lang: Lang) -> String {
        let shown = |output: &str| match output.trim() {
            "" => words::NOTHING.get(lang).to_owned(),
            _ => both_ends(output, 1, 2),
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

/// The longer the game, the less of the rest shares the last screen with it.
fn on_one_screen(verdict: &str, summary: &str, game: &str, outputs: &str) -> String {
    let finding = joined(&[verdict, summary], "\n");
    let roomy = joined(&[&finding, game, outputs], "\n\n");
    let tight = joined(&[&finding, game, outputs], "\n");
    let bare = joined(&[verdict, game, outputs], "\n");
    if fits(1, &roomy) {
        roomy
    } else if fits(1, &tight) {
        tight
    } else if fits(1, &bare) {
        joined(&[summary, &bare], "\n\n")
    } else {
        joined(&[game, outputs, &finding], "\n\n")
    }
}

/// The game gives way first, and then the values that do not fit beside their lines.
fn on_two_screens(finding: &str, [whole, short]: [&str; 2], game: &str, outputs: &str) -> String {
    let all = joined(&[finding, whole, game, outputs], "\n\n");
    if fits(2, &all) {
        return all;
    }
    let excerpt = if fits(2, &joined(&[finding, whole, outputs], "\n\n")) { whole } else { short };
    joined(&[game, finding, excerpt, outputs], "\n\n")
}

fn headline(verdict: Verdict, rest: &str, lang: Lang) -> String {
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    joined(&[&format!("{style}{}{style:#}", words::verdict(verdict).get(lang)), rest], " ")
}

fn paragraph(lines: &[Text], lang: Lang) -> String {
    lines.iter().map(|line| wrapped(line.get(lang))).join("\n")
}

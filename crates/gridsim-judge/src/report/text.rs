//! The report for people: one screen, the finding first.

use std::ffi::OsString;

use anstyle::{AnsiColor, Style};
use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Lang, Text};
use itertools::Itertools;
use textwrap::core::display_width;

use super::{Body, Coverage, Failure, Report, words};
use crate::Verdict;
use crate::diagnosis::Finding;
use crate::form::Form;
use crate::outcome::Blemish;

const WIDTH: usize = 80;
/// How many lines are shown of a game, and of what a program or a compiler printed.
const GAME_LINES: usize = 44;
const OUTPUT_LINES: usize = 6;
const STDERR_LINES: usize = 10;
const COMPILER_LINES: usize = 30;

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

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
        let paragraphs = match &self.body {
            Body::Accepted(coverage) => vec![self.accepted(coverage, lang)],
            Body::CompileError(output) => {
                let verdict = words::verdict(Verdict::CompileError);
                vec![format!("{BAD}{}{BAD:#}", verdict.get(lang)), shown(output, COMPILER_LINES, 0)]
            }
            Body::Failed(failure) => vec![
                self.headline(failure, lang),
                self.finding(lang).lines().map(wrapped).join("\n"),
                exhibit(failure, lang),
                stderr(failure, lang),
                appendix.picture.as_deref().unwrap_or_default().trim_end().to_owned(),
                commands(appendix, lang),
            ],
        };
        paragraphs.iter().filter(|paragraph| !paragraph.is_empty()).join("\n\n") + "\n"
    }

    /// What the evidence points to, and the rule's text: a few unwrapped lines with no styles.
    pub fn finding(&self, lang: Lang) -> String {
        let Some(failure) = self.failure() else { return String::new() };
        let rule_text = |id: &str| G::RULES.rule(id).map(|text| words::rule(id, &text));
        let lines = match &failure.finding {
            Finding::Mistake(mistake, games) => {
                vec![
                    Some(words::mistake(mistake, *games)),
                    Some(mistake.explanation.clone()),
                    rule_text(mistake.rule),
                ]
            }
            Finding::Likely(suspect) => {
                let (rule, others) = failure.rules.split_first().unwrap_or((&"", &[]));
                let situation =
                    words::situation(suspect.feature.situation::<G>(), suspect.feature.way());
                vec![
                    Some(words::likely(rule, &situation, suspect)),
                    rule_text(rule),
                    words::next_suspects(others),
                ]
            }
            Finding::Unclear(failed, games) => {
                vec![Some(words::unclear(*failed, *games)), words::weak_suspects(&failure.rules)]
            }
            Finding::TooLarge(suspect) => {
                vec![Some(words::too_large(&suspect.feature.situation::<G>().clause, suspect))]
            }
            Finding::Blemished(Blemish::Layout) => vec![Some(words::WRONG_LAYOUT)],
            Finding::Blemished(Blemish::OtherOutput) => vec![Some(words::DEBUG_PRINTS)],
            Finding::LeftOverState => vec![Some(words::LEFT_OVER_STATE)],
        };
        let extra_tokens = failure.outcome.got.split_whitespace().count()
            > failure.expected().split_whitespace().count();
        let prints_more = failure.outcome.verdict == Verdict::WrongAnswer && extra_tokens;
        let hint = (prints_more && !matches!(failure.finding, Finding::Blemished(_)))
            .then_some(words::EXTRA_OUTPUT);
        lines.into_iter().chain([hint]).flatten().map(|line| line.get(lang).to_owned()).join("\n")
    }

    fn accepted(&self, coverage: &Coverage, lang: Lang) -> String {
        let (covered, missed): (Vec<_>, Vec<_>) =
            G::RULES.ids().partition(|rule| coverage.has_rule::<G>(rule));
        let lines = [
            Some(words::covered(&covered, coverage.situations(), G::SITUATIONS.len())),
            (!missed.is_empty()).then(|| words::not_covered(&missed)),
            (coverage.form == Form::Batch).then_some(words::TAKES_BATCHES),
        ];
        let (verdict, games) =
            (words::verdict(Verdict::Accepted), words::all_right(self.games_run));
        let details = lines.iter().flatten().map(|line| wrapped(line.get(lang))).join("\n");
        format!("{GOOD}{}{GOOD:#} {}\n{details}", verdict.get(lang), games.get(lang))
    }

    fn headline(&self, failure: &Failure<G>, lang: Lang) -> String {
        let verdict = words::verdict(failure.outcome.verdict);
        let cause = failure
            .outcome
            .crash
            .clone()
            .or_else(|| words::limit(failure.outcome.verdict, &failure.limits));
        let cause =
            cause.map(|cause| format!("\n{}", wrapped(cause.get(lang)))).unwrap_or_default();
        format!(
            "{BAD}{}{BAD:#} {}{cause}",
            verdict.get(lang),
            words::at_game(self.games_run).get(lang)
        )
    }
}

fn wrapped(line: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(line, options)
}

/// The game, flush left so that it can be pasted, and the two outputs.
fn exhibit<G: Judgeable>(failure: &Failure<G>, lang: Lang) -> String {
    let (title, input) = (words::smallest_game(failure.first_wrong_turn), failure.input());
    let game = if input.lines().count() > GAME_LINES {
        words::GAME_TOO_LONG.get(lang).to_owned()
    } else {
        input
    };
    let outputs = labelled(
        [(&words::EXPECTED, failure.expected()), (&words::GOT, failure.outcome.got.clone())],
        lang,
        |output| {
            if output.trim().is_empty() {
                words::NOTHING.get(lang).to_owned()
            } else {
                shown(output, 2, OUTPUT_LINES - 2)
            }
        },
    );
    format!("{BOLD}{}{BOLD:#}\n{}\n\n{outputs}", title.get(lang), game.trim_end())
}

fn stderr<G: Judgeable>(failure: &Failure<G>, lang: Lang) -> String {
    let stderr = &failure.outcome.stderr;
    if failure.outcome.verdict == Verdict::WrongAnswer || stderr.trim().is_empty() {
        return String::new();
    }
    // Java and the sanitizers name the fault first, and Python last.
    format!(
        "{BOLD}{}{BOLD:#}\n{}",
        words::STDERR.get(lang),
        shown(stderr, STDERR_LINES / 2, STDERR_LINES / 2)
    )
}

fn commands(appendix: &Appendix, lang: Lang) -> String {
    let hint = appendix.replay_needs_paste.then(|| format!("  # {}", words::THEN_PASTE.get(lang)));
    let replay = appendix.replay.as_deref().map(|it| quoted(it) + &hint.unwrap_or_default());
    let rerun = appendix.rerun.as_deref().map(quoted);
    let rows = [replay.map(|it| (&words::REPLAY, it)), rerun.map(|it| (&words::RERUN, it))];
    labelled(rows.into_iter().flatten(), lang, str::to_owned)
}

/// So that a shell reads each word back as it is.
fn quoted(command: &[OsString]) -> String {
    let quote = |word: &OsString| {
        let word = word.to_string_lossy().replace(char::is_control, "?");
        let is_plain = word.chars().all(|it| it.is_alphanumeric() || "-_./:=".contains(it));
        if is_plain && !word.is_empty() {
            return word;
        }
        shlex::try_quote(&word).unwrap_or_default().into_owned()
    };
    command.iter().map(quote).join(" ")
}

/// Values beside their labels, lined up.
fn labelled<'a>(
    rows: impl IntoIterator<Item = (&'a Text, String)>,
    lang: Lang,
    show: impl Fn(&str) -> String,
) -> String {
    let rows = rows.into_iter().map(|(label, value)| (label.get(lang), value)).collect_vec();
    let width = rows.iter().map(|(label, _)| display_width(label) + 1).max().unwrap_or(0);
    let row = |(label, value): &(&str, String)| {
        let value = show(value).lines().join(&format!("\n{:width$}", ""));
        format!("{BOLD}{label}{BOLD:#}{:gap$}{value}", "", gap = width - display_width(label))
    };
    rows.iter().map(row).join("\n")
}

/// The first and last lines of someone else's output, as text that cannot drive a terminal.
fn shown(output: &str, first: usize, last: usize) -> String {
    const LONGEST_LINE: usize = 240;
    let mut lines = output.trim_end().lines().collect_vec();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["..."]);
    }
    let harmless = |line: &str| {
        let cut = if line.chars().count() > LONGEST_LINE { "..." } else { "" };
        let characters = line.trim_end().chars().take(LONGEST_LINE);
        characters
            .map(|it| if it.is_control() && it != '\t' { char::REPLACEMENT_CHARACTER } else { it })
            .collect::<String>()
            + cut
    };
    lines.into_iter().map(harmless).join("\n")
}

//! A report put into sentences.

use gridsim_puzzle::{Lang, Text};
use gridsim_runner::ToolNotes;
use gridsim_trace::Move;
use itertools::Itertools;

use crate::comparison::Comparison;
use crate::counterexample::Counterexample;
use crate::failure::Failure;
use crate::finding::{Finding, Suspects};
use crate::report::{Acceptance, Report, variables, words};
use crate::verdict::Verdict;

impl Report {
    /// What the evidence points to, and the rule's text: a few unwrapped lines with no styles.
    pub fn explanation(&self, lang: Lang) -> String {
        let Some(failure) = self.failure() else { return String::new() };
        failure
            .heading()
            .iter()
            .chain(&failure.summary())
            .chain(&failure.suspicions())
            .map(|line| line.get(lang))
            .join("\n")
    }

    /// What an accepted program has been through.
    pub(crate) fn assurances(&self, acceptance: &Acceptance) -> Vec<Text> {
        let Acceptance { coverage, ran_a_batch, contest, caveats } = acceptance;
        let (covered, missed): (Vec<_>, Vec<_>) =
            self.problem.rules.ids().partition(|rule| coverage.has_rule(self.problem, rule));
        let lines = [
            self.peak.map(|peak| words::peak(peak, *contest)),
            Some(words::covered(
                &words::rule_names(self.problem, &covered),
                coverage.situations(),
                self.problem.situations.len(),
            )),
            (!missed.is_empty())
                .then(|| words::not_covered(&words::rule_names(self.problem, &missed))),
            ran_a_batch.then_some(words::TAKES_BATCHES),
        ];
        lines.into_iter().flatten().chain(caveats.iter().map(words::caveat)).collect()
    }
}

impl Failure {
    /// The error that has no message, or the limit that it met, as `sentence` puts that.
    pub(crate) fn crash_or_limit(&self, sentence: fn((Text, &str)) -> Text) -> Option<Text> {
        let Counterexample { verdict, crash, error_lines, .. } = &self.example;
        let is_timed = matches!(self.finding, Finding::TooSlow(_));
        let limit = words::limit(*verdict, &self.limits).filter(|_| !is_timed);
        crash.clone().filter(|_| error_lines.is_empty()).or(limit.map(sentence))
    }

    /// What the program or the tools say of the error, and where.
    pub(crate) fn quotes(&self) -> impl Iterator<Item = &str> {
        let ToolNotes { checks, warnings, .. } = &self.tool_notes;
        let found = if checks.is_empty() { &self.example.error_lines } else { checks };
        found.iter().chain(warnings.iter().take(self.warnings_quoted())).map(String::as_str)
    }

    pub(crate) fn other_warnings(&self) -> impl Iterator<Item = &str> {
        self.tool_notes.warnings.iter().skip(self.warnings_quoted()).map(String::as_str)
    }

    /// A warning leads only where no rule does.
    fn warnings_quoted(&self) -> usize {
        usize::from(self.finding.suspects().is_none())
    }

    /// What stands above the moves.
    pub(crate) fn heading(&self) -> Option<Text> {
        self.finding.divergence().map(variables::heading)
    }

    pub(crate) fn moves(&self) -> &[Move] {
        self.finding.divergence().map_or(&[], |it| &it.moves)
    }

    pub(crate) fn title_of_the_game(&self) -> Text {
        words::title_of_the_game(self.is_shrunk, self.first_wrong_turn)
    }

    /// What the reader must see. A crash is told by its best evidence: a variable, a situation, or counts.
    pub(crate) fn summary(&self) -> Vec<Text> {
        let mut lines = match &self.finding {
            Finding::Divergence { divergence, suspects, .. }
            | Finding::Crash { divergence: Some(divergence), suspects, .. } => {
                variables::divergence(self.problem, divergence, suspects.rules.first().copied())
            }
            Finding::Unclear { .. } | Finding::Crash { .. } if self.is_unexplained() => {
                vec![words::STOPPED_EARLY]
            }
            Finding::Mistake { mistake, games, .. } => {
                vec![words::mistake(mistake, *games), mistake.explanation.clone()]
            }
            Finding::Rule { contrast, .. } | Finding::Crash { contrast: Some(contrast), .. } => {
                vec![words::likely(
                    &words::rule_names(self.problem, &contrast.situation.rules[..1]),
                    contrast,
                )]
            }
            Finding::Crash { tally, .. } if tally.passed == 0 => {
                vec![words::always_crashes(*tally)]
            }
            Finding::Unclear { tally, .. }
                if tally.passed == 0 && self.example.verdict.met_a_limit() =>
            {
                vec![words::always_crashes(*tally)]
            }
            Finding::Unclear { tally, .. } if tally.passed == 0 => {
                vec![words::always_fails(*tally)]
            }
            Finding::Unclear { tally, suspects } | Finding::Crash { tally, suspects, .. } => {
                let rules = (!suspects.rules.is_empty())
                    .then(|| words::rule_names(self.problem, &suspects.rules));
                vec![words::unclear(*tally, rules.as_ref())]
            }
            Finding::TooLarge(threshold) => {
                let met_a_limit = self.example.verdict.met_a_limit();
                let cause = (!met_a_limit).then(|| words::small_array(threshold));
                [words::too_large(threshold)].into_iter().chain(cause).collect()
            }
            Finding::TooSlow(slowness) => {
                let dimensions =
                    self.games.last().map(|game| game.dimensions()).unwrap_or_default();
                let too_slow = words::too_slow(slowness, &dimensions, self.limits.time);
                [too_slow].into_iter().chain(words::where_it_finished(slowness)).collect()
            }
            Finding::SharedList(shared) => vec![words::shared_list(shared)],
            Finding::Unsteady { .. } => vec![words::UNSTEADY],
            Finding::Layout => vec![words::WRONG_LAYOUT],
            Finding::DebugOutput => vec![words::DEBUG_PRINTS],
            Finding::LeftOverState => vec![words::LEFT_OVER_STATE],
            Finding::WrongProblem { name } => vec![words::wrong_problem(name)],
        };
        lines.extend(self.matching_mistake());
        lines.extend(self.remarks());
        lines.extend(self.second_fault());
        lines.extend(self.tool_notes.advice.clone());
        lines
    }

    /// The known mistake that agrees with a wrong variable.
    fn matching_mistake(&self) -> Vec<Text> {
        let Finding::Divergence { mistake: Some((mistake, games)), .. } = self.finding else {
            return Vec::new();
        };
        vec![words::mistake(&mistake, games), mistake.explanation.clone()]
    }

    /// The leading rule's text, and the next suspects. They help, but may scroll away.
    pub(crate) fn suspicions(&self) -> Vec<Text> {
        let (Finding::Divergence { suspects: Suspects { rules, .. }, .. }
        | Finding::Crash { suspects: Suspects { rules, .. }, divergence: Some(_), .. }
        | Finding::Mistake { suspects: Suspects { rules, .. }, .. }
        | Finding::Rule { suspects: Suspects { rules, .. }, .. }
        | Finding::Crash { suspects: Suspects { rules, .. }, contrast: Some(_), .. }) =
            &self.finding
        else {
            return Vec::new();
        };
        let Some((rule, others)) = rules.split_first() else { return Vec::new() };
        let text = self
            .problem
            .rules
            .rule(rule)
            .map(|text| words::rule(&words::rule_names(self.problem, &[rule]), &text));
        let is_inferred = !matches!(
            self.finding,
            Finding::Mistake { .. } | Finding::Divergence { mistake: Some(_), .. }
        );
        let next = (is_inferred && !others.is_empty())
            .then(|| words::next_suspects(&words::rule_names(self.problem, others)));
        text.into_iter().chain(next).collect()
    }

    fn is_unexplained(&self) -> bool {
        self.was_interrupted && self.finding.suspects().is_none_or(|it| it.rules.is_empty())
    }

    /// A fault of printing, beside the one that the report is about.
    fn second_fault(&self) -> Option<Text> {
        let count = |output: &str| output.split_whitespace().count();
        let prints_more = self.example.verdict == Verdict::WrongAnswer
            && count(&self.example.got) > count(&self.example.expected);
        match self.comparison {
            _ if matches!(self.finding, Finding::Layout | Finding::DebugOutput) => None,
            Comparison::Numbers => Some(words::ALSO_LAYOUT),
            Comparison::Tail => Some(words::ALSO_PRINTS_BEFORE),
            Comparison::Head => Some(words::ALSO_PRINTS_AFTER),
            Comparison::Exact => {
                (prints_more && self.finding.suspects().is_some()).then_some(words::EXTRA_OUTPUT)
            }
        }
    }
}

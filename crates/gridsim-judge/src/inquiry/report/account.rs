//! A report put into sentences.

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Lang, Text};
use itertools::Itertools;

use super::{Acceptance, Failed, Report, sight, words};
use crate::inquiry::Clues;
use crate::inquiry::reading::Reading;
use crate::{Counterexample, Failure, Suspects, Verdict};

impl<G: Judgeable> Report<G> {
    /// What the evidence points to, and the rule's text: a few unwrapped lines with no styles.
    pub fn finding(&self, lang: Lang) -> String {
        let Some(failed) = self.failed() else { return String::new() };
        failed.summary().iter().chain(&failed.background()).map(|line| line.get(lang)).join("\n")
    }

    /// What an accepted program has been through.
    pub(super) fn assurances(&self, acceptance: &Acceptance) -> Vec<Text> {
        let Acceptance { coverage, ran_a_batch, contest, caveats } = acceptance;
        let (covered, missed): (Vec<_>, Vec<_>) =
            G::RULES.ids().partition(|rule| coverage.has_rule::<G>(rule));
        let lines = [
            self.peak.map(|peak| words::peak(peak, *contest)),
            Some(words::covered(&names::<G>(&covered), coverage.situations(), G::SITUATIONS.len())),
            (!missed.is_empty()).then(|| words::not_covered(&names::<G>(&missed))),
            ran_a_batch.then_some(words::TAKES_BATCHES),
        ];
        lines.into_iter().flatten().chain(caveats.iter().map(words::caveat)).collect()
    }
}

impl<G: Judgeable> Failed<G> {
    /// The error that has no message, or the limit that it met, as `sentence` puts that.
    pub(super) fn cause(&self, sentence: fn((Text, &str)) -> Text) -> Option<Text> {
        let Counterexample { verdict, crash, error_lines, .. } = &self.example;
        let is_timed = matches!(self.failure, Failure::TooSlow(_));
        let limit = words::limit(*verdict, &self.limits).filter(|_| !is_timed);
        crash.clone().filter(|_| error_lines.is_empty()).or(limit.map(sentence))
    }

    /// What the program or the tools say of the error, and where.
    pub(super) fn quotes(&self) -> impl Iterator<Item = &str> {
        let Clues { checks, warnings, .. } = &self.clues;
        let found = if checks.is_empty() { &self.example.error_lines } else { checks };
        found.iter().chain(warnings.iter().take(self.warnings_quoted())).map(String::as_str)
    }

    pub(super) fn other_warnings(&self) -> impl Iterator<Item = &str> {
        self.clues.warnings.iter().skip(self.warnings_quoted()).map(String::as_str)
    }

    /// A warning leads only where no rule does.
    fn warnings_quoted(&self) -> usize {
        usize::from(self.failure.suspects().is_none())
    }

    /// What the reader must see.
    pub(super) fn summary(&self) -> Vec<Text> {
        let mut lines = match &self.failure {
            Failure::Divergence { divergence, suspects, .. }
            | Failure::Crash { divergence: Some(divergence), suspects, .. } => {
                sight::divergence::<G>(divergence, suspects.rules.first().copied())
            }
            Failure::Unclear { .. } | Failure::Crash { .. } if self.is_unexplained() => {
                vec![words::STOPPED_EARLY]
            }
            Failure::Mistake { mistake, games, .. } => {
                vec![words::mistake(mistake, *games), mistake.explanation.clone()]
            }
            Failure::Rule { contrast, .. } | Failure::Crash { contrast: Some(contrast), .. } => {
                vec![words::likely(&names::<G>(&contrast.situation.rules[..1]), contrast)]
            }
            Failure::Crash { tally, .. } if tally.passed == 0 => {
                vec![words::always_crashes(*tally)]
            }
            Failure::Unclear { tally, .. } if tally.passed == 0 => {
                vec![words::always_fails(*tally)]
            }
            Failure::Unclear { tally, suspects } | Failure::Crash { tally, suspects, .. } => {
                let rules = (!suspects.rules.is_empty()).then(|| names::<G>(&suspects.rules));
                vec![words::unclear(*tally, rules.as_ref())]
            }
            Failure::TooLarge(threshold) => {
                let is_runaway = self.example.verdict.is_runaway();
                let cause = (!is_runaway).then(|| words::small_array(threshold));
                [words::too_large(threshold)].into_iter().chain(cause).collect()
            }
            Failure::TooSlow(slowness) => {
                let dimensions = self.games.last().map(G::dimensions).unwrap_or_default();
                vec![words::too_slow(slowness, &dimensions, self.limits.time)]
            }
            Failure::Unsteady { .. } => vec![words::UNSTEADY],
            Failure::Layout => vec![words::WRONG_LAYOUT],
            Failure::DebugOutput => vec![words::DEBUG_PRINTS],
            Failure::LeftOverState => vec![words::LEFT_OVER_STATE],
            Failure::WrongProblem { name } => vec![words::wrong_problem(name)],
        };
        lines.extend(self.remarks());
        lines.extend(self.second_fault());
        lines.extend(self.clues.advice.clone());
        lines
    }

    /// What helps, but may scroll away.
    pub(super) fn background(&self) -> Vec<Text> {
        [self.matching_mistake(), self.suspicions()].concat()
    }

    /// The known mistake that agrees with a wrong variable.
    pub(super) fn matching_mistake(&self) -> Vec<Text> {
        let Failure::Divergence { mistake: Some((mistake, games)), .. } = self.failure else {
            return Vec::new();
        };
        vec![words::mistake(mistake, games), mistake.explanation.clone()]
    }

    /// The leading rule's text, and the next suspects.
    pub(super) fn suspicions(&self) -> Vec<Text> {
        let (Failure::Divergence { suspects: Suspects { rules, .. }, .. }
        | Failure::Crash { suspects: Suspects { rules, .. }, divergence: Some(_), .. }
        | Failure::Mistake { suspects: Suspects { rules, .. }, .. }
        | Failure::Rule { suspects: Suspects { rules, .. }, .. }
        | Failure::Crash { suspects: Suspects { rules, .. }, contrast: Some(_), .. }) =
            &self.failure
        else {
            return Vec::new();
        };
        let Some((rule, others)) = rules.split_first() else { return Vec::new() };
        let text = G::RULES.rule(rule).map(|text| words::rule(&names::<G>(&[rule]), &text));
        let is_inferred = !matches!(
            self.failure,
            Failure::Mistake { .. } | Failure::Divergence { mistake: Some(_), .. }
        );
        let next =
            (is_inferred && !others.is_empty()).then(|| words::next_suspects(&names::<G>(others)));
        text.into_iter().chain(next).collect()
    }

    fn is_unexplained(&self) -> bool {
        self.was_interrupted && self.failure.suspects().is_none_or(|it| it.rules.is_empty())
    }

    /// A fault of printing, beside the one that the report is about.
    fn second_fault(&self) -> Option<Text> {
        let count = |output: &str| output.split_whitespace().count();
        let prints_more = self.example.verdict == Verdict::WrongAnswer
            && count(&self.example.got) > count(&self.example.expected);
        match self.reading {
            _ if matches!(self.failure, Failure::Layout | Failure::DebugOutput) => None,
            Reading::Numbers => Some(words::ALSO_LAYOUT),
            Reading::Tail => Some(words::ALSO_PRINTS_BEFORE),
            Reading::Head => Some(words::ALSO_PRINTS_AFTER),
            Reading::Exact => {
                (prints_more && self.failure.suspects().is_some()).then_some(words::EXTRA_OUTPUT)
            }
        }
    }
}

/// Rules as a list. In Korean each has its name, and its id as a replay shows it.
pub(super) fn names<G: Judgeable>(ids: &[&str]) -> Text {
    let name = |id: &str, lang| match G::RULES.name(id) {
        Some(name) if name.get(lang) != id => format!("{}({id})", name.get(lang)),
        _ => id.to_owned(),
    };
    Text::each(|lang| ids.iter().map(|id| name(id, lang)).join(", "))
}

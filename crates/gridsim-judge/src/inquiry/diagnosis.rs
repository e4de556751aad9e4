//! From a failing game to the smallest one, and to what the program's outputs say of the cause.

mod experiments;
mod mistakes;
mod ranking;
mod size;
mod slowness;
mod split;
mod turn;

use gridsim_puzzle::judging::{Dice, Judgeable, Mistake};
use itertools::Itertools;

use self::ranking::Ranking;
use super::confirm::{Confirmation, confirm};
use super::features::Case;
use super::findings::Findings;
use super::harness::Harness;
use super::lab::Lab;
use super::outcome::Outcome;
use super::report::Failed;
use super::shrink::{first_wrong_turn, shrink, shrink_by_leaps};
use super::watching::{Remark, Sight, Watcher};
use super::{Brief, plan, probing, unsteady, words};
use crate::{Divergence, Error, Failure, Suspects, Verdict};

/// Each stage's budget.
const FIRST_SURVEY_RUNS: usize = 36;
const SURVEY_RUNS: usize = 72;
const SHRINK_RUNS: usize = 260;
const MISTAKE_RUNS: usize = 90;
const LEAP_RUNS: usize = 120;
const EXPERIMENT_RUNS: usize = 240;
const LAST_SHRINK_RUNS: usize = 60;
const TURN_RUNS: usize = 200;
/// The tiny games to choose from: at first, and for experiments.
const FIRST_POOL: usize = 600;
const POOL: usize = 1500;
/// A program that fails this share of all games may be meant for another problem.
const NEARLY_ALL: f64 = 0.9;

/// `outcome` is a fresh run that failed on `game`.
pub(super) fn explain<G: Judgeable>(
    harness: &mut Harness,
    brief: &Brief<G>,
    findings: &mut Findings<G>,
    mut passed: Vec<(G, Outcome)>,
    game: &G,
    outcome: Outcome,
) -> Result<(), Error> {
    loop {
        let trusted_quick_runs = harness.trusts_quick_runs;
        let lab = Lab::new(harness, &passed, game, &outcome);
        let first = Shown { game: game.clone(), outcome: outcome.clone() };
        let diagnosis = Diagnosis { lab, brief, findings, first };
        if let Some((game, failing, other)) = diagnosis.run()? {
            return unsteady::explain(harness, findings, &[game], failing, other);
        }
        // If quick runs have proved false on the way, so has all that was learnt from them.
        if trusted_quick_runs == harness.trusts_quick_runs {
            findings.find_where_stuck(harness)?;
            return findings.gather_clues(harness);
        }
        passed.retain(|(_, outcome)| !outcome.run.is_provisional);
    }
}

/// A game, and a fresh run that failed on it.
#[derive(Clone)]
struct Shown<G> {
    game: G,
    outcome: Outcome,
}

/// A game on which two fresh runs disagree, the failing one first.
type Variation<G> = (G, Outcome, Outcome);

struct Diagnosis<'a, 'h, G: Judgeable> {
    lab: Lab<'a, 'h, G>,
    brief: &'a Brief<G>,
    findings: &'a mut Findings<G>,
    first: Shown<G>,
}

impl<G: Judgeable> Diagnosis<'_, '_, G> {
    fn run(mut self) -> Result<Option<Variation<G>>, Error> {
        let seed = self.brief.seed;
        self.note_unexplained(self.first.clone());
        self.lab.harness.runner.prepare_to_watch();
        let pool = plan::tiny_games(seed).take(FIRST_POOL).map(Case::new).collect_vec();
        self.survey(&pool, FIRST_SURVEY_RUNS)?;
        let problem = self.other_problem()?;

        self.lab.begin(&words::SHRINKING, SHRINK_RUNS);
        let start = self.smallest_failure(|_| true);
        let mut small = if problem.is_some() { start } else { shrink(&mut self.lab, start)? };
        if !self.findings.has_shown_a_game() && !self.lab.verdict.is_runaway() {
            let outcome = self.lab.harness.run_fresh(std::slice::from_ref(&small))?;
            if outcome.verdict == self.lab.verdict {
                self.note_unexplained(Shown { game: small.clone(), outcome });
            }
        }

        let threshold = size::threshold(&mut self.lab, &small, seed)?;
        let is_slow = self.lab.verdict == Verdict::TimeLimit && problem.is_none();
        if is_slow && (threshold.is_some() || self.lab.tally().passed == 0) {
            return self.note_slowness(&small).map(|()| None);
        }
        let mut turn = None;
        let mut watcher = None;
        let always_breaks_down =
            self.lab.tally().passed == 0 && self.lab.verdict != Verdict::WrongAnswer;
        if problem.is_none() && threshold.is_none() && !always_breaks_down {
            let (game, it) = self.test_rules(small, &pool)?;
            small = game;
            watcher = Some(it);
        }
        if problem.is_none() {
            self.lab.begin(&words::FINDING_TURN, TURN_RUNS);
            turn = first_wrong_turn(&mut self.lab, &small)?;
            small = turn.and_then(|turn| small.with_turn_count(turn)).unwrap_or(small);
        }

        let shown = match self.confirm(&small)? {
            Confirmation::Varies(failing, other) => return Ok(Some((small, failing, other))),
            Confirmation::Fails(outcome) => Shown { game: small, outcome },
            // It missed only the shortened limit: it is not a hang, but the time grows with the game.
            Confirmation::Passes(outcome) if is_slow => {
                self.lab.record(&small, outcome);
                return self.note_slowness(&self.first.game.clone()).map(|()| None);
            }
            Confirmation::Passes(_) => {
                turn = None;
                self.first.clone()
            }
        };
        let mistake = self.mistake(watcher.as_ref());
        let rule = mistake.map(|it| it.rule);
        let inspect =
            |it: Watcher<G>| it.inspect(self.lab.harness, &shown.game, &shown.outcome, rule);
        let (failure, remark) = match watcher.map(inspect).transpose()? {
            Some(Sight::Diverges(divergence, rules)) => {
                (self.conclude_from_variables(&shown, divergence, rules, mistake), None)
            }
            Some(Sight::Remark(remark)) => {
                let is_the_ending = matches!(remark, Remark::Right { .. });
                let only_rules = if is_the_ending { G::ENDING_RULES } else { &[] };
                (self.conclude_from_outputs(&shown, mistake, only_rules), Some(remark))
            }
            None => match (problem, threshold) {
                (Some(name), _) => (Failure::WrongProblem { name }, None),
                (_, Some(threshold)) => (Failure::TooLarge(threshold), None),
                _ => (self.conclude_from_outputs(&shown, mistake, &[]), None),
            },
        };
        let failed = self.note(shown, failure);
        failed.first_wrong_turn = turn;
        failed.remark = remark;
        Ok(None)
    }

    /// The known mistake that gives the program's output on every game tried, watched or not.
    fn mistake(&self, watcher: Option<&Watcher<G>>) -> Option<&'static Mistake<G>> {
        let mut watched = watcher.into_iter().flat_map(Watcher::outcomes);
        let holds = |it: &&Mistake<G>| {
            watched.all(|(game, outcome)| mistakes::explains(&self.lab, it, game, outcome))
        };
        mistakes::only_match(&self.lab).filter(holds)
    }

    fn survey(&mut self, pool: &[Case<G>], runs: usize) -> Result<(), Error> {
        self.lab.begin(&words::SURVEYING, runs);
        self.lab.try_all(plan::survey(pool, runs))
    }

    fn other_problem(&mut self) -> Result<Option<&'static str>, Error> {
        if self.lab.tally().rate() < NEARLY_ALL {
            return Ok(None);
        }
        probing::problem_solved::<G>(self.lab.harness, &self.brief.other_problems, self.lab.time)
    }

    /// Gathers the evidence on rules, and returns the game that shows it best.
    fn test_rules(&mut self, small: G, pool: &[Case<G>]) -> Result<(G, Watcher<G>), Error> {
        let dice = &mut Dice::new(self.brief.seed, plan::EXPERIMENT_STREAM);
        self.lab.begin(&words::COMPARING, MISTAKE_RUNS);
        let mistake = mistakes::identify(&mut self.lab, pool, self.brief.seed)?;

        self.lab.begin(&words::SHRINKING, LEAP_RUNS);
        let is_promising = |case: &Case<G>| match mistake {
            Some(mistake) => (mistake.answer)(&case.game) != case.game.solve(),
            None => true,
        };
        let small = shrink_by_leaps(&mut self.lab, small, pool, is_promising, dice)?;
        let watcher = Watcher::new(&mut self.lab, pool, dice)?;
        if let Some(game) = watcher.best_game(&self.lab) {
            return Ok((game, watcher));
        }

        // Outputs tell less than variables do, so it takes more of them.
        if mistake.is_some() {
            self.lab.begin(&words::COMPARING, MISTAKE_RUNS);
            mistakes::look_for_a_second_bug(&mut self.lab, self.brief.seed)?;
        }
        if mistakes::only_match(&self.lab).is_none() {
            let pool = &plan::tiny_games(self.brief.seed).take(POOL).map(Case::new).collect_vec();
            self.survey(pool, SURVEY_RUNS)?;
            self.lab.begin(&words::EXPERIMENTING, EXPERIMENT_RUNS);
            experiments::run(&mut self.lab, &small, pool, dice)?;
        }

        self.lab.begin(&words::SHRINKING, LAST_SHRINK_RUNS);
        let leader = Ranking::of(&self.lab, &small).clear_leader();
        let start = self.smallest_failure(|case| leader.is_none_or(|it| case.has(it.feature)));
        Ok((shrink(&mut self.lab, start)?, watcher))
    }

    fn smallest_failure(&self, suits: impl Fn(&Case<G>) -> bool) -> G {
        let mut failures = self.lab.failures().into_iter().map(|trial| &trial.case);
        failures.find(|case| suits(case)).map_or(&self.first.game, |case| &case.game).clone()
    }

    fn confirm(&mut self, game: &G) -> Result<Confirmation, Error> {
        match self.lab.trial_of(game).map(|trial| trial.outcome.clone()) {
            Some(outcome) if *game != self.first.game => {
                confirm(self.lab.harness, std::slice::from_ref(game), outcome)
            }
            _ => Ok(Confirmation::Fails(self.first.outcome.clone())),
        }
    }

    fn conclude_from_variables(
        &self,
        shown: &Shown<G>,
        divergence: Box<Divergence>,
        rules: Vec<&'static str>,
        mistake: Option<&'static Mistake<G>>,
    ) -> Failure<G> {
        let tally = self.lab.tally();
        let suspects = Suspects { rules, turn: divergence.turn.max(1) };
        if shown.outcome.verdict == Verdict::RuntimeError {
            return Failure::Crash {
                tally,
                contrast: None,
                divergence: Some(divergence),
                suspects,
            };
        }
        Failure::Divergence { divergence, mistake: mistake.map(|it| (it, tally.games())), suspects }
    }

    /// Unless `only_rules` is empty, no other rule can be at fault.
    fn conclude_from_outputs(
        &self,
        shown: &Shown<G>,
        mistake: Option<&'static Mistake<G>>,
        only_rules: &[&'static str],
    ) -> Failure<G> {
        let ranking = Ranking::of(&self.lab, &shown.game).among(only_rules);
        let rules = mistake.map(|it| it.rule).into_iter().chain(ranking.rules());
        let rules = rules.unique().take(3).collect_vec();
        let Harness { form, reading, .. } = *self.lab.harness;
        let is_the_output =
            |answer: &G::Answer| shown.outcome.gives(&form.output([answer]), reading);
        let turn = turn::that_matters(&shown.game, &ranking, rules.first().copied(), is_the_output);

        let suspects = Suspects { rules, turn };
        let contrast = ranking.clear_leader().map(|leader| leader.contrast::<G>());
        let tally = self.lab.tally();
        match (shown.outcome.verdict, mistake, contrast) {
            (Verdict::RuntimeError, ..) => {
                Failure::Crash { tally, contrast, divergence: None, suspects }
            }
            (_, Some(mistake), _) => Failure::Mistake { mistake, games: tally.games(), suspects },
            (_, _, Some(contrast)) => Failure::Rule { contrast, suspects },
            _ => Failure::Unclear { tally, suspects },
        }
    }

    /// Shows `small` if it is over the limit too, and otherwise the first game.
    fn note_slowness(&mut self, small: &G) -> Result<(), Error> {
        let first = self.first.clone();
        for game in [small, &first.game].into_iter().dedup() {
            if let Some(slowness) = slowness::measure(&mut self.lab, game)? {
                let outcome = self.lab.trial_of(game).map_or(&first.outcome, |it| &it.outcome);
                let shown = Shown { game: game.clone(), outcome: outcome.clone() };
                self.note(shown, Failure::TooSlow(slowness));
                return Ok(());
            }
        }
        // It is so near the limit that it is only sometimes over it.
        let slowness = slowness::at_least(&self.lab, self.lab.harness.limits.time, false);
        self.note(first, Failure::TooSlow(slowness));
        Ok(())
    }

    fn note_unexplained(&mut self, shown: Shown<G>) {
        let tally = self.lab.tally();
        let suspects = Suspects { rules: Vec::new(), turn: shown.game.occurrences().turn() };
        let failure = match shown.outcome.verdict {
            Verdict::RuntimeError => {
                Failure::Crash { tally, contrast: None, divergence: None, suspects }
            }
            _ => Failure::Unclear { tally, suspects },
        };
        self.note(shown, failure);
    }

    fn note(&mut self, shown: Shown<G>, failure: Failure<G>) -> &mut Failed<G> {
        self.findings.note(self.lab.harness, &[shown.game], shown.outcome, failure)
    }
}

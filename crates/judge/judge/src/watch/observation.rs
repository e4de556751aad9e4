//! What watching shows in the one game that a report is about: first its variables after each turn,
//! and then the steps of the turn that goes wrong.

use std::slice;

use gridsim_puzzle::Text;
use gridsim_runner::Error;
use gridsim_trace::{
    Agreement, Divergence, Excerpt, Fault, Focus, Moves, Play, SharedList, Steps, Trace,
};

use crate::evidence::example::Example;
use crate::failure::Remark;
use crate::problem::Mistake;
use crate::runs::harness::Harness;
use crate::tuning::{
    MOST_WIDTH_SHOWN, ODDS_IF_IT_ONLY_FOLLOWS, ODDS_OF_THE_WRONG_MOVE, PROBE_SLOWDOWN,
    TURNS_OF_STEPS,
};
use crate::verdict::Verdict;
use crate::watch::recorder::{ALL_TURNS, GameToWatch, NotWatched, Recorder, is_alike, locate};
use crate::watch::scenery::Held;
use crate::watch::watcher::Watcher;
use crate::words;

#[derive(Default)]
pub(crate) struct Observation {
    /// With the rules to suspect.
    pub(crate) divergence: Option<(Box<Divergence>, Vec<&'static str>)>,
    /// If there is none.
    pub(crate) remark: Option<Remark>,
    pub(crate) shared_list: Option<SharedList>,
    pub(crate) excerpt: Option<Excerpt>,
}

impl Observation {
    /// `watcher` is what came of watching many games, if that was tried. `mistake` is one that the
    /// program is known to make.
    pub(crate) fn of(
        harness: &mut Harness,
        example: &Example,
        watcher: Option<&Result<Watcher, Text>>,
        mistake: Option<Mistake>,
    ) -> Result<Self, Error> {
        let mut observer = Observer { harness, example, mistake };
        let reason = match watcher {
            Some(Ok(watcher)) => match observer.with_variables(watcher) {
                Ok(observation) => return Ok(observation),
                Err(why) => Some(why.into_reason()?),
            },
            Some(Err(reason)) => Some(reason.clone()),
            None => None,
        };
        let observation = observer
            .without_variables()
            .or_else(|why| why.into_reason().map(|_| Self::default()))?;
        Ok(Self { remark: reason.map(Remark::NotWatched), ..observation })
    }
}

/// `None` if the program ends well.
pub(crate) fn excerpt_of_a_crash(
    harness: &mut Harness,
    example: &Example,
) -> Result<Option<Excerpt>, Error> {
    if example.outcome.verdict != Verdict::RuntimeError {
        return Ok(None);
    }
    Ok(Observation::of(harness, example, None, None)?.excerpt)
}

struct Observer<'a, 'h> {
    harness: &'a mut Harness<'h>,
    example: &'a Example,
    mistake: Option<Mistake>,
}

impl Observer<'_, '_> {
    fn with_variables(&mut self, watcher: &Watcher) -> Result<Observation, NotWatched> {
        let Example { game, outcome, .. } = self.example;
        let trusted = &watcher.runs.trusted;
        let mut recorder = watcher.runs.recorder;
        if !outcome.verdict.met_a_limit() {
            recorder.time = self.harness.limits.time.saturating_mul(PROBE_SLOWDOWN);
        }
        let whole = GameToWatch::new(game, ALL_TURNS, MOST_WIDTH_SHOWN)
            .ok_or(NotWatched::Because(words::TOO_LARGE))?;
        let (trace, watched) = recorder.record(self.harness, slice::from_ref(&whole))?.remove(0);
        if !is_alike(self.harness, outcome, &watched) {
            return Err(NotWatched::Because(words::BEHAVES_OTHERWISE));
        }
        if trace.turns_begun() == 0 && !outcome.verdict.met_a_limit() {
            return Err(NotWatched::Because(words::NO_TURN_BEGUN));
        }
        match (trusted.turn_that_matters(&trace), &watcher.scenery) {
            (turn, Some(Held::Wrongly(scenery)))
                if let Some((divergence, part)) =
                    Divergence::at_the_start(trusted, &trace, scenery) =>
            {
                let rules =
                    watcher.clues.ranking(game, &trace, turn.unwrap_or(1)).suspects(self.mistake);
                let steps = self.steps(recorder, 0, Vec::new())?;
                let observation = self.leading_to(&steps, Some(part.focus(&steps)));
                Ok(Observation { divergence: Some((Box::new(divergence), rules)), ..observation })
            }
            (Some(turn), _) => self.of_wrong_turn(watcher, recorder, &trace, turn),
            (None, _) => self.of_right_turns(watcher, recorder, &trace),
        }
    }

    fn of_wrong_turn(
        &mut self,
        watcher: &Watcher,
        recorder: Recorder,
        trace: &Trace,
        turn: usize,
    ) -> Result<Observation, NotWatched> {
        let (game, trusted) = (&self.example.game, &watcher.runs.trusted);
        let problem = game.problem();
        let steps = self.steps(recorder, turn, trusted.names())?;
        let moves = Moves::of(trusted, trace, turn, &steps, self.play());
        let moves = moves.filter(|it| it.fault().is_some());

        let mut ranking = watcher.clues.ranking(game, trace, turn);
        match (&moves, problem.moves_in_order) {
            (Some(moves), Some([_, rule])) if moves.fault() == Some(Fault::TooEarly) => {
                ranking.put_first(rule);
            }
            (Some(moves), _) => {
                let rules = moves.rules(problem.status_rule, problem.ending_rules);
                ranking.favour(&rules, ODDS_OF_THE_WRONG_MOVE);
                ranking.favour(moves.rule_that_only_follows().as_slice(), ODDS_IF_IT_ONLY_FOLLOWS);
            }
            (None, _) => {}
        }
        let rules = ranking.suspects(self.mistake);
        let (mut divergence, part) =
            Divergence::find(trusted, trace, turn, rules.first().copied(), moves.as_ref())
                .ok_or(NotWatched::Because(words::NO_MATCH))?;
        divergence.written =
            divergence.written.map(|it| locate(self.harness, (it.line, it.function)));
        if let Some(Held::Rightly(scenery)) = &watcher.scenery {
            divergence.scenery = scenery.marks(trace).unwrap_or_default();
        }
        let mut focus = moves.map_or_else(|| part.focus(&steps), |it| it.focus());
        if problem.moves_in_order.is_some_and(|[_, order]| rules.first() == Some(&order)) {
            focus = focus.with_the_order(&steps);
        }
        Ok(Observation {
            divergence: Some((Box::new(divergence), rules)),
            ..self.leading_to(&steps, Some(focus))
        })
    }

    /// The program crashes, hangs or ends wrongly, with its variables right until then.
    fn of_right_turns(
        &mut self,
        watcher: &Watcher,
        recorder: Recorder,
        trace: &Trace,
    ) -> Result<Observation, NotWatched> {
        let trusted = &watcher.runs.trusted;
        let verdict = self.example.outcome.verdict;
        let turn = trace.last_turn_if_it_ends_wrongly().filter(|_| verdict == Verdict::WrongAnswer);
        let turn = turn.unwrap_or(trace.turns_begun());
        let steps = if verdict.met_a_limit() {
            Steps::default()
        } else {
            self.steps(recorder, turn, trusted.names())?
        };
        let agreement = Agreement::of(trace, trusted, steps.play_on_after_the_loop());
        let focus = match (&agreement, verdict) {
            (_, Verdict::RuntimeError) if trace.goes_past_the_end() => {
                Focus::on_crash(&steps, Some(trusted)).map(|it| it.after_the_end(&steps))
            }
            (_, Verdict::RuntimeError) => Focus::on_crash(&steps, Some(trusted)),
            (Agreement::Whole { .. }, _) => {
                Moves::of(trusted, trace, turn, &steps, self.play()).map(|it| it.focus())
            }
            (Agreement::Partial { .. }, _) => None,
        };
        let remark = match agreement {
            Agreement::Partial { variables, .. } if variables.is_empty() => {
                Remark::NotWatched(words::NO_MATCH)
            }
            agreement => Remark::Agrees(agreement),
        };
        Ok(Observation {
            remark: Some(remark),
            ..self.leading_to(&steps, focus.or_else(|| Focus::on_output(&steps)))
        })
    }

    fn without_variables(&mut self) -> Result<Observation, NotWatched> {
        let verdict = self.example.outcome.verdict;
        if verdict.met_a_limit() {
            return Ok(Observation::default());
        }
        let steps = self.steps(Recorder::without_turns(self.harness.limits.time), 0, Vec::new())?;
        let focus = if verdict == Verdict::RuntimeError {
            Focus::on_crash(&steps, None)
        } else {
            Focus::on_output(&steps)
        };
        Ok(self.leading_to(&steps, focus))
    }

    fn play(&self) -> Play {
        let game = &self.example.game;
        let in_order = game.problem().moves_in_order.map(|[rule, _]| rule);
        Play { in_order, ends_mid_turn: game.turn_count().is_none() }
    }

    /// Up to the end of `turn`. There are none if the run differs from one with no probe.
    fn steps(
        &mut self,
        recorder: Recorder,
        turn: usize,
        followed: Vec<String>,
    ) -> Result<Steps, NotWatched> {
        let Example { game, outcome, .. } = self.example;
        let first = turn.saturating_sub(TURNS_OF_STEPS);
        let (mut steps, mut watched) =
            recorder.steps(self.harness, game, first..=turn, followed.clone())?;
        if !steps.cover(turn) && first + 1 < turn {
            (steps, watched) = recorder.steps(self.harness, game, turn..=turn, followed)?;
        }
        Ok(if is_alike(self.harness, outcome, &watched) { steps } else { Steps::default() })
    }

    /// A shared list makes all else go wrong, so it takes the place of the `focus`.
    fn leading_to(&self, steps: &Steps, focus: Option<Focus>) -> Observation {
        let (shared_list, on_sharing) = SharedList::find(steps).unzip();
        let source = self.harness.runner.listing();
        let excerpt = on_sharing
            .or(focus)
            .zip(source)
            .and_then(|(focus, it)| Excerpt::of(steps, &focus, &it.text));
        Observation { shared_list, excerpt, ..Observation::default() }
    }
}

//! What a program's variables, or else its outputs, say of its play in one failing game.

use gridsim_puzzle::Text;
use gridsim_runner::Error;
use gridsim_trace::{Agreement, Divergence};

use crate::evidence::example::Example;
use crate::evidence::{mistakes, turn};
use crate::failure::Remark;
use crate::finding::{Contrast, Suspects};
use crate::problem::Mistake;
use crate::ranking::by_games::GameClues;
use crate::runs::trials::Trials;
use crate::tally::Tally;
use crate::watch::watcher::{Observation, Watcher};

#[derive(Clone)]
pub(crate) struct Analysis {
    pub(crate) example: Example,
    /// All games tried.
    pub(crate) tally: Tally,
    /// The known mistake that gives the program's output on every game tried, watched or not.
    pub(crate) mistake: Option<Mistake>,
    pub(crate) suspects: Suspects,
    /// The variable that goes wrong.
    pub(crate) divergence: Option<Box<Divergence>>,
    /// With none: what watching showed,
    pub(crate) remark: Option<Remark>,
    /// and the situation that failures go with, if one stands out.
    pub(crate) contrast: Option<Contrast>,
}

/// `watcher` is what came of watching, if that was tried.
pub(crate) fn of(
    trials: &mut Trials,
    example: Example,
    watcher: Option<&Result<Watcher, Text>>,
) -> Result<Analysis, Error> {
    let mut mistake = mistakes::only_match(trials);
    let watcher = match watcher {
        None => return Ok(by_outputs(trials, example, mistake, None)),
        Some(Err(reason)) => {
            return Ok(by_outputs(
                trials,
                example,
                mistake,
                Some(Remark::NotWatched(reason.clone())),
            ));
        }
        Some(Ok(watcher)) => watcher,
    };
    mistake = mistake.filter(|&it| {
        watcher.outcomes().all(|(game, outcome)| mistakes::explains(trials, it, game, outcome))
    });
    let remark = match watcher.observe(trials.harness, &example.game, &example.outcome, mistake) {
        Ok(Observation::Diverges(divergence, rules)) => {
            return Ok(Analysis {
                example,
                tally: trials.tally(),
                mistake,
                suspects: Suspects { rules, turn: divergence.turn.max(1) },
                divergence: Some(divergence),
                remark: None,
                contrast: None,
            });
        }
        Ok(Observation::Agrees(agreement)) => Remark::Agrees(agreement),
        Err(why) => Remark::NotWatched(why.into_reason()?),
    };
    Ok(by_outputs(trials, example, mistake, Some(remark)))
}

fn by_outputs(
    trials: &Trials,
    example: Example,
    mistake: Option<Mistake>,
    remark: Option<Remark>,
) -> Analysis {
    let problem = example.game.problem();
    let mut clues = GameClues::of(trials, &example.game);
    if matches!(remark, Some(Remark::Agrees(Agreement::Whole { .. }))) {
        // The play is right, so only the ending can be wrong.
        clues.ranking.limit_to(problem.ending_rules);
    }
    let rules = clues.ranking.suspects(mistake);
    let is_the_output = |answer: &str| trials.harness.is_answer_of(&example.outcome, answer);
    let turn = turn::that_matters(&example.game, &clues, rules.first().copied(), is_the_output);
    let contrast = clues.likely_cause().map(|cause| Contrast {
        situation: cause.feature.situation(problem),
        way: cause.feature.way(),
        with: cause.split.with,
        without: cause.split.without,
    });
    let suspects = Suspects { rules, turn };
    Analysis {
        example,
        tally: trials.tally(),
        mistake,
        suspects,
        divergence: None,
        remark,
        contrast,
    }
}

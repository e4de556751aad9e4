//! What a program's variables, or else its outputs, say of its play in one failing game.

use gridsim_puzzle::Text;
use gridsim_runner::Error;
use gridsim_trace::{Agreement, Divergence, Excerpt, SharedList};

use crate::evidence::example::Example;
use crate::evidence::{mistakes, turn};
use crate::failure::Remark;
use crate::finding::{Contrast, Suspects};
use crate::problem::Mistake;
use crate::ranking::by_games::GameClues;
use crate::runs::trials::Trials;
use crate::tally::Tally;
use crate::watch::observation::Observation;
use crate::watch::watcher::Watcher;

#[derive(Clone)]
pub(crate) struct Analysis {
    pub(crate) example: Example,
    /// All games tried.
    pub(crate) tally: Tally,
    /// The known mistake that gives the program's output on every game tried, watched or not.
    pub(crate) mistake: Option<Mistake>,
    pub(crate) suspects: Suspects,
    pub(crate) excerpt: Option<Excerpt>,
    pub(crate) shared_list: Option<SharedList>,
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
    let mut watched = watcher.into_iter().flatten().flat_map(Watcher::outcomes);
    let mistake = mistakes::only_match(trials)
        .filter(|&it| watched.all(|(game, outcome)| mistakes::explains(trials, it, game, outcome)));
    let Observation { divergence, remark, shared_list, excerpt } =
        Observation::of(trials.harness, &example, watcher, mistake)?;
    let (suspects, contrast) = match &divergence {
        Some((divergence, rules)) => {
            (Suspects { rules: rules.clone(), turn: divergence.turn.max(1) }, None)
        }
        None => by_outputs(trials, &example, mistake, remark.as_ref()),
    };
    let divergence = divergence.map(|(divergence, _)| divergence);
    Ok(Analysis {
        example,
        tally: trials.tally(),
        mistake,
        suspects,
        excerpt,
        shared_list,
        divergence,
        remark,
        contrast,
    })
}

fn by_outputs(
    trials: &Trials,
    example: &Example,
    mistake: Option<Mistake>,
    remark: Option<&Remark>,
) -> (Suspects, Option<Contrast>) {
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
    (Suspects { rules, turn }, contrast)
}

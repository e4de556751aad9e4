//! The program fails nearly all games, and gets those of another problem right.

use gridsim_puzzle::judging::Form;
use gridsim_runner::{Error, Start};
use itertools::Itertools;

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;
use crate::games::plain::plain_games;
use crate::problem::Problem;
use crate::runs::harness::Task;
use crate::runs::trials::Trials;
use crate::tuning::NEARLY_ALL_GAMES;
use crate::verdict::Verdict;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    if evidence.trials.tally().rate() < NEARLY_ALL_GAMES {
        return Ok(None);
    }
    let judged = evidence.trials.harness.problem;
    for problem in &evidence.options.other_problems {
        if problem.name != judged.name && solves(&mut evidence.trials, problem)? {
            let example = evidence.run_afresh(evidence.smallest_failure())?;
            let finding = Finding::WrongProblem { name: problem.name };
            return Ok(Some(Explanation::new(finding, evidence.or_first(example))));
        }
    }
    Ok(None)
}

/// Whether it gets half of that problem's plain games right, in either form.
fn solves(trials: &mut Trials, problem: &'static Problem) -> Result<bool, Error> {
    let games = plain_games(problem);
    for form in [Form::Single, Form::Batch] {
        let tasks = games.chunks(1).map(|game| Task::new(form, game, trials.time)).collect_vec();
        let outcomes = trials.harness.run(&tasks, Start::Quick, Verdict::met_a_limit)?;
        if 2 * outcomes.iter().filter(|outcome| !outcome.failed()).count() >= games.len() {
            return Ok(true);
        }
    }
    Ok(false)
}

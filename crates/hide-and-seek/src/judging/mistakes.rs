//! Known wrong readings. Each puts the model's phases together again, with one replaced.

mod words;

use grid_core::{Dir4, Pos};
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::Mistake;
use itertools::Itertools;

use crate::model::{Event, RANGE, SIGHT};
use crate::{Answer, Game, Model, Seeker};

pub(super) const MISTAKES: &[Mistake<Game>] = &[
    Mistake::new("starts-upwards", "runner-start", &words::STARTS_UPWARDS, starts_upwards),
    Mistake::new("range-is-square", "runner-range", &words::RANGE_IS_SQUARE, range_is_square),
    Mistake::new(
        "bounce-forgets-facing",
        "runner-bounce",
        &words::BOUNCE_FORGETS_FACING,
        bounce_forgets_facing,
    ),
    Mistake::new(
        "steps-onto-seeker",
        "runner-blocked",
        &words::STEPS_ONTO_SEEKER,
        steps_onto_seeker,
    ),
    Mistake::new("turns-late", "seeker-outward", &words::TURNS_LATE, turns_late),
    Mistake::new("idles-at-corner", "seeker-return", &words::IDLES_AT_CORNER, idles_at_corner),
    Mistake::new("idles-at-centre", "seeker-restart", &words::IDLES_AT_CENTRE, idles_at_centre),
    Mistake::new("sees-to-the-edge", "sight", &words::SEES_TO_THE_EDGE, |game| {
        seeing(game, 0, usize::MAX)
    }),
    Mistake::new("misses-own-cell", "sight", &words::MISSES_OWN_CELL, |game| {
        seeing(game, 1, SIGHT)
    }),
    Mistake::new("tree-blocks-sight", "tree", &words::TREE_BLOCKS_SIGHT, tree_blocks_sight),
    Mistake::new("caught-runners-stay", "catch", &words::CAUGHT_RUNNERS_STAY, caught_runners_stay),
    Mistake::new("one-point-each", "catch", &words::ONE_POINT_EACH, one_point_each),
];

pub(super) fn quiet(_: &Model, _: Event) {}

fn play(mut model: Model, mut play_turn: impl FnMut(&mut Model)) -> Answer {
    while model.begin_turn() {
        play_turn(&mut model);
    }
    model.answer()
}

fn with_runners_moving(game: &Game, move_runners: impl Fn(&mut Model)) -> Answer {
    play(Model::new(game), |model| {
        move_runners(model);
        model.move_seeker(&mut quiet);
        model.look(&mut quiet);
    })
}

fn with_lap(game: &Game, change: impl Fn(&mut Vec<Seeker>)) -> Answer {
    let mut model = Model::new(game);
    change(&mut model.lap);
    play(model, |model| model.play_turn(&mut quiet))
}

fn with_sight(game: &Game, cells_seen: impl Fn(&Model) -> Vec<Pos>) -> Answer {
    play(Model::new(game), |model| {
        model.move_runners(&mut quiet);
        model.move_seeker(&mut quiet);
        cells_seen(model).into_iter().for_each(|cell| model.search(cell, &mut quiet));
    })
}

fn starts_upwards(game: &Game) -> Answer {
    let mut model = Model::new(game);
    for runner in model.runners.iter_mut().flatten().filter(|it| it.facing == Dir4::Down) {
        runner.facing = Dir4::Up;
    }
    model.finish();
    model.answer()
}

fn range_is_square(game: &Game) -> Answer {
    with_runners_moving(game, |model| {
        for runner in model.runners_where(|pos| pos.chebyshev(model.seeker().pos) <= RANGE) {
            model.bounce(runner, &mut quiet);
            model.run(runner, &mut quiet);
        }
    })
}

fn bounce_forgets_facing(game: &Game) -> Answer {
    with_runners_moving(game, |model| {
        model.move_runners(&mut quiet);
        for (runner, start) in model.runners.iter_mut().zip(game.runners()) {
            runner.iter_mut().for_each(|runner| runner.facing = start.facing);
        }
    })
}

fn steps_onto_seeker(game: &Game) -> Answer {
    with_runners_moving(game, |model| {
        for runner in model.runners_in_range() {
            model.bounce(runner, &mut quiet);
            model.runners[runner].iter_mut().for_each(|it| it.pos += it.facing);
        }
    })
}

fn turns_late(game: &Game) -> Answer {
    with_lap(game, |lap| {
        let last_steps = lap.iter().map(|seeker| seeker.facing).collect_vec();
        for (seeker, facing) in lap.iter_mut().zip(last_steps.last().into_iter().chain(&last_steps))
        {
            seeker.facing = *facing;
        }
    })
}

fn idles_at_corner(game: &Game) -> Answer {
    with_lap(game, |lap| lap.insert(lap.len() / 2, lap[lap.len() / 2]))
}

fn idles_at_centre(game: &Game) -> Answer {
    with_lap(game, |lap| lap.push(lap[0]))
}

fn seeing(game: &Game, first: usize, count: usize) -> Answer {
    with_sight(game, |model| model.line_of_sight().skip(first).take(count).collect())
}

fn tree_blocks_sight(game: &Game) -> Answer {
    with_sight(game, |model| {
        model.line_of_sight().take(SIGHT).take_while(|&cell| !model.trees.contains(cell)).collect()
    })
}

fn one_point_each(game: &Game) -> Answer {
    let mut model = Model::new(game);
    model.finish();
    Answer { score: (game.runners().len() - model.runners().count()) as u64 }
}

fn caught_runners_stay(game: &Game) -> Answer {
    play(Model::new(game), |model| {
        model.move_runners(&mut quiet);
        model.move_seeker(&mut quiet);
        let runners = model.runners.clone();
        model.look(&mut quiet);
        model.runners = runners;
    })
}

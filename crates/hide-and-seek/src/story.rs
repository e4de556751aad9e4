//! Tells a game as frames and events.

mod symbols;
mod words;

use grid_core::Pos;
use gridsim_puzzle::story::{Actor, Event, Mark, Replayable, Stage};
use itertools::Itertools;

use crate::model::{self, Event as Happened, RANGE, SIGHT};
use crate::{Game, Model, Runner, Seeker};

impl Replayable for Game {
    type Narrator = Model;

    fn stage(&self) -> Stage {
        let spiral = Mark::new(&symbols::SPIRAL, model::spiral(self.bounds()));
        let trees = Mark::new(&symbols::TREE, self.wooded().iter());
        let mut stage = Stage::new(self.bounds(), &symbols::ALL, vec![spiral, trees]);
        stage.has_crowds = true;
        stage
    }

    fn actors(model: &Model) -> Vec<Actor> {
        let runners = (0..model.runners.len()).map(|index| runner_actor(model, index));
        [seeker_actor(model)].into_iter().chain(runners).collect()
    }

    fn tell_turn(&self, model: &mut Model) -> Option<Vec<Event>> {
        model.begin_turn().then(|| {
            let mut teller = Teller { events: vec![range(model)], ..Teller::default() };
            model.play_turn(&mut |model, happened| teller.hear(model, happened));
            teller.events
        })
    }
}

#[derive(Default)]
struct Teller {
    events: Vec<Event>,
    /// The cells that runners have run to in this turn.
    arrivals: Vec<Pos>,
    last_to_bounce: Option<usize>,
}

impl Teller {
    fn hear(&mut self, model: &Model, happened: Happened) {
        let event = match happened {
            Happened::Bounced { runner } => {
                self.last_to_bounce = Some(runner);
                let Some(now) = model.runners[runner] else { return };
                Event::new("runner-bounce", words::bounced(runner + 1, now))
                    .at(now.pos)
                    .changing([runner_actor(model, runner)])
            }
            Happened::Ran { runner } => {
                let Some(now) = model.runners[runner] else { return };
                self.ran(model, runner, now)
            }
            Happened::Blocked { runner } => {
                let Some(now) = model.runners[runner] else { return };
                Event::new("runner-blocked", words::blocked(runner + 1, now)).at(now.pos)
            }
            Happened::SeekerMoved { before } => {
                self.tell_shared_cells(model);
                seeker_moved(model, before)
            }
            Happened::Looked => {
                let cells = model.line_of_sight().take(SIGHT).collect_vec();
                Event::new("sight", words::looked(model.seeker().facing, &cells))
                    .at(model.seeker().pos)
                    .marking(&symbols::SIGHT, cells)
            }
            Happened::Hid { runner } => {
                let Some(now) = model.runners[runner] else { return };
                Event::new("tree", words::hid(runner + 1, now.pos)).at(now.pos)
            }
            Happened::Caught { runner, at } => {
                Event::new("catch", words::caught(runner + 1, at, model.turn, model.score))
                    .at(at)
                    .changing([runner_actor(model, runner), seeker_actor(model)])
                    .marking(&symbols::CAUGHT, [at])
            }
        };
        self.events.push(event);
    }

    fn ran(&mut self, model: &Model, runner: usize, now: Runner) -> Event {
        self.arrivals.push(now.pos);
        let from = now.pos - now.facing;
        let event = if model.turn == 1 && self.last_to_bounce != Some(runner) {
            Event::new("runner-start", words::set_off(runner + 1, now))
        } else {
            let distance = from.manhattan(model.seeker().pos);
            Event::new("runner-range", words::ran(runner + 1, distance, now))
        };
        event
            .at(now.pos)
            .changing([runner_actor(model, runner)])
            .marking(&symbols::STEP, [from, now.pos])
    }

    /// Runners move all at once, so who shares a cell is known only when the last has moved.
    fn tell_shared_cells(&mut self, model: &Model) {
        for &cell in self.arrivals.iter().unique() {
            let runners = model.runners_where(|pos| pos == cell);
            if runners.len() > 1 {
                self.events
                    .push(Event::new("runner-share", words::shared(&runners, cell)).at(cell));
            }
        }
    }
}

fn range(model: &Model) -> Event {
    let seeker = model.seeker().pos;
    let cells = seeker.diamond(RANGE).filter(|&cell| model.bounds.contains(cell));
    Event::new("runner-range", words::in_range(model.runners_in_range().len(), seeker))
        .at(seeker)
        .marking(&symbols::RANGE, cells)
}

fn seeker_moved(model: &Model, before: Seeker) -> Event {
    let now = model.seeker();
    let step = model.steps % model.lap.len();
    let corner = model.lap.len() / 2;
    let event = match step {
        0 => Event::new("seeker-restart", words::restarted(before, now)),
        _ if step < corner => Event::new("seeker-outward", words::walked_out(before, now)),
        _ if step == corner => Event::new("seeker-return", words::turned_back(before, now)),
        _ => Event::new("seeker-return", words::walked_back(before, now)),
    };
    event.at(now.pos).changing([seeker_actor(model)]).marking(&symbols::STEP, [before.pos, now.pos])
}

fn seeker_actor(model: &Model) -> Actor {
    let mut actor = Actor::new(&symbols::SEEKER, Some(model.seeker().pos));
    actor.facing = Some(model.seeker().facing);
    actor.score = Some(model.score);
    actor
}

fn runner_actor(model: &Model, index: usize) -> Actor {
    let runner = model.runners[index];
    let mut actor = Actor::nth(&symbols::RUNNER, index, runner.map(|it| it.pos));
    actor.facing = runner.map(|it| it.facing);
    actor
}

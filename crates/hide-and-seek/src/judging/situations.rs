//! Watches the model play a game, and notes the situations that come up.

mod words;

use grid_core::{Dir4, Pos};
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::Occurrences;
use itertools::Itertools;

pub(super) use self::words::SITUATIONS;
use self::words::Seen::*;
use crate::model::{Event, RANGE, SIGHT};
use crate::{Game, Model, Runner, Seeker};

pub(super) const SIZES: &[usize] = &[LargestBoard as usize];
pub(super) const BACKGROUND_SITUATIONS: &[usize] =
    &[SeveralRunners as usize, LargerBoard as usize, CaughtInLineWithTree as usize];

pub(super) fn occurrences(game: &Game) -> Occurrences {
    let mut model = Model::new(game);
    let runners = vec![History::default(); game.runners().len()];
    let mut watcher =
        Watcher { seen: Occurrences::default(), runners, near: Vec::new(), last_catch: None };
    while model.begin_turn() {
        watcher.begin_turn(&model);
        model.play_turn(&mut |model, event| watcher.hear(model, event));
    }
    watcher.seen
}

#[derive(Clone, Copy, Default)]
struct History {
    bounced_in: Option<u32>,
    was_in_range: Option<bool>,
}

struct Watcher {
    seen: Occurrences,
    runners: Vec<History>,
    /// Where the runners near enough to matter stood as this turn began.
    near: Vec<Pos>,
    last_catch: Option<(u32, Pos)>,
}

impl Watcher {
    fn begin_turn(&mut self, model: &Model) {
        let (seen, Seeker { pos: seeker, facing }) = (&mut self.seen, model.seeker());
        seen.begin_turn(model.turn);
        seen.note(SeveralRunners, self.runners.len() > 1);
        seen.note(LargestBoard, model.bounds.rows() == 99);
        seen.begin_move(model.runners.len());
        seen.note(PlaysOnAfterCatch, self.last_catch.is_some());
        seen.note(LargerBoard, model.bounds.rows() > 5);
        self.near.clear();
        for (runner, history) in self.runners.iter_mut().enumerate() {
            let Some(Runner { pos, .. }) = model.runners[runner] else { continue };
            let distance = pos.manhattan(seeker);
            let is_in_range = distance <= RANGE;
            seen.begin_move(runner);
            seen.note(Waits, !is_in_range);
            seen.note(
                CrossesRange,
                history.was_in_range.replace(is_in_range) == Some(!is_in_range),
            );
            if distance <= RANGE + 1 {
                seen.note(RunsAtThree, distance == RANGE);
                seen.note(WaitsAtFour, distance == RANGE + 1);
                seen.note(
                    StepChangesRange,
                    is_in_range != (pos.manhattan(seeker + facing) <= RANGE),
                );
                self.near.push(pos);
            }
        }
    }

    fn hear(&mut self, model: &Model, event: Event) {
        self.seen.begin_move(match event {
            Event::Bounced { runner } | Event::Ran { runner } | Event::Blocked { runner } => runner,
            _ => model.runners.len(),
        });
        match event {
            Event::Bounced { runner } => {
                self.runners[runner].bounced_in.get_or_insert(model.turn);
                let edge = model.runners[runner].map_or(Dir4::Up, |it| it.facing.opposite());
                self.seen.note_way(Bounces, edge, true);
                self.seen.note_way(MeetsEdge, edge, true);
            }
            Event::Ran { runner } => self.ran(model, runner),
            Event::Blocked { runner } => {
                let Some(Runner { pos, facing }) = model.runners[runner] else { return };
                self.seen.note_way(Blocked, facing, true);
                let has_bounced = self.runners[runner].bounced_in.is_some();
                self.seen.note(
                    BlockedAfterBounce,
                    has_bounced && !model.bounds.contains(pos + facing.opposite()),
                );
            }
            Event::SeekerMoved { before } => self.seeker_moved(model, before),
            Event::Looked => self.looked(model),
            Event::Hid { runner } => {
                self.seen.note(Hides, true);
                self.seen.note(
                    HidesUnderSeeker,
                    model.runners[runner].is_some_and(|it| it.pos == model.seeker().pos),
                );
            }
            Event::Caught { at, .. } => self.caught(model, at),
        }
    }

    fn ran(&mut self, model: &Model, runner: usize) {
        let Some(Runner { pos, facing }) = model.runners[runner] else { return };
        let (seen, seeker, from) = (&mut self.seen, model.seeker().pos, pos + facing.opposite());
        seen.note_way(Runs, facing, true);
        seen.note(if facing.is_horizontal() { RunsInRow } else { RunsInColumn }, true);
        seen.note_way(ReachesEdge, facing, !model.bounds.contains(pos + facing));
        seen.note_way(MeetsEdge, facing, !model.bounds.contains(pos + facing));
        seen.note_way(
            RunsAfterBounce,
            facing,
            self.runners[runner].bounced_in.is_some_and(|turn| turn < model.turn),
        );
        seen.note(RunsPastSeeker, pos.row == seeker.row || pos.col == seeker.col);
        seen.note(Meets, self.near.contains(&pos));
        seen.note(RunsFromShared, self.near.iter().filter(|&&other| other == from).count() > 1);
        seen.note(RunsOntoTree, model.trees.contains(pos));
        seen.note(RunsAfterCatch, self.last_catch.is_some());
    }

    fn seeker_moved(&mut self, model: &Model, before: Seeker) {
        let (seen, Seeker { pos, facing }) = (&mut self.seen, model.seeker());
        let (lap, ring) = (model.lap.len(), pos.chebyshev(model.bounds.center()));
        let (step, turns) = ((model.steps - 1) % lap + 1, facing != before.facing);
        if step <= lap / 2 {
            seen.note_way(Walks, before.facing, true);
            seen.note_way(Turns, facing, turns && (2..lap / 2).contains(&step));
            seen.note(WalksStraight, !turns);
            seen.note(WalksOuterRing, ring > 1);
            seen.note(WalksBeyondFive, ring > 2);
            seen.note(WalksLastLeg, pos.col == 0 && facing == Dir4::Up);
            seen.note(ReachesCorner, step == lap / 2);
        } else {
            seen.note_way(WalksBack, before.facing, true);
            seen.note_way(TurnsOnWayBack, facing, turns && step < lap);
            seen.note(WalksInnerRingBack, ring == 1);
            seen.note(BackAtCentre, step == lap);
        }
        seen.note_way(SecondLap, before.facing, model.steps > lap);
    }

    fn looked(&mut self, model: &Model) {
        let (seen, Seeker { pos: seeker, facing }) = (&mut self.seen, model.seeker());
        let line = model.line_of_sight().collect_vec();
        seen.note_way(SightMeetsEdge, facing, line.len() < SIGHT);
        seen.note(TreeInSight, line.iter().take(SIGHT).any(|&cell| model.trees.contains(cell)));
        let near =
            model.runners().map(|it| it.pos).filter(|pos| pos.manhattan(seeker) <= 5).collect_vec();
        seen.note(Shares, !near.iter().sorted().tuple_windows().all(|(a, b)| a != b));
        let is_beyond =
            line.iter().skip(SIGHT).any(|cell| near.contains(cell) && !model.trees.contains(*cell));
        seen.note(BeyondSight, is_beyond);
        seen.note(AtEndOfSight, is_beyond);
    }

    fn caught(&mut self, model: &Model, at: Pos) {
        let (seen, Seeker { pos: seeker, facing }) = (&mut self.seen, model.seeker());
        let (distance, lap) = (at.manhattan(seeker), model.lap.len());
        seen.note_way(Caught, facing, true);
        seen.note(CaughtLater, model.turn > 1);
        seen.note(SeesOwnCell, distance == 0);
        seen.note_way(SeesAhead, facing, distance > 0);
        seen.note(SeesTwoAhead, distance == 2);
        seen.note(AtEndOfSight, distance != 1);
        seen.note_edges(SeesEdgeCell, model.bounds, at);
        seen.note_output_tells();
        let mut between = model.line_of_sight().take(distance);
        seen.note(CaughtBehindTree, between.any(|cell| model.trees.contains(cell)));
        let mut cross = Dir4::ALL.into_iter().flat_map(|way| model.bounds.ray(at, way));
        seen.note(CaughtInLineWithTree, cross.any(|cell| model.trees.contains(cell)));
        seen.note_way(CatchesOnWayBack, facing, model.steps % lap >= lap / 2);
        seen.note_way(CatchesInSecondLap, facing, model.steps >= lap);
        let earlier = self.last_catch.replace((model.turn, at));
        seen.note(CaughtInOneTurn, earlier.is_some_and(|(turn, _)| turn == model.turn));
        seen.note(CaughtTogether, earlier == Some((model.turn, at)));
    }
}

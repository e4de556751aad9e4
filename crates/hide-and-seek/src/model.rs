//! The rules, plainly, in the words of `RULES.md`.

use grid_core::{BitGrid, Bounds, Dir4, Pos, Turn};
use gridsim_puzzle::Simulation;

use crate::input::marked;
use crate::{Answer, Game, Runner, Seeker};

/// Runners this near to the seeker move.
pub(crate) const RANGE: usize = 3;
/// How many cells the seeker sees, its own among them.
pub(crate) const SIGHT: usize = 3;

/// The game as its rules tell it, runner by runner. [`Engine`](crate::Engine) is the fast one.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) bounds: Bounds,
    pub(crate) trees: BitGrid,
    /// By input order; `None` once caught.
    pub(crate) runners: Vec<Option<Runner>>,
    /// The seeker at each step of one lap: out from the centre, and back.
    pub(crate) lap: Vec<Seeker>,
    pub(crate) steps: usize,
    pub(crate) turn: u32,
    pub(crate) last_turn: u32,
    pub(crate) score: u64,
}

/// Something that has just happened. A runner is named by its place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Bounced { runner: usize },
    Ran { runner: usize },
    Blocked { runner: usize },
    SeekerMoved { before: Seeker },
    Looked,
    Hid { runner: usize },
    Caught { runner: usize, at: Pos },
}

/// Hears each event, and sees the game just after it.
pub(crate) type Report<'a> = &'a mut dyn FnMut(&Model, Event);

impl Model {
    /// Unlike a [`Game`]'s, these runners may share a cell.
    pub(crate) fn start(
        bounds: Bounds,
        turns: u32,
        runners: impl Iterator<Item = Runner>,
        trees: impl Iterator<Item = Pos>,
    ) -> Self {
        Self {
            bounds,
            trees: marked(bounds, trees),
            runners: runners.map(Some).collect(),
            lap: lap(bounds),
            steps: 0,
            turn: 0,
            last_turn: turns,
            score: 0,
        }
    }

    /// The seeker.
    pub fn seeker(&self) -> Seeker {
        self.lap[self.steps % self.lap.len()]
    }

    /// The runners still in the game, in the order of the input.
    pub fn runners(&self) -> impl Iterator<Item = Runner> {
        self.runners.iter().flatten().copied()
    }

    pub(crate) fn begin_turn(&mut self) -> bool {
        let has_turns_left = self.turn < self.last_turn;
        self.turn += u32::from(has_turns_left);
        has_turns_left
    }

    pub(crate) fn play_turn(&mut self, report: Report) {
        self.move_runners(report);
        self.move_seeker(report);
        self.look(report);
    }

    pub(crate) fn move_runners(&mut self, report: Report) {
        for runner in self.runners_in_range() {
            self.bounce(runner, report);
            self.run(runner, report);
        }
    }

    pub(crate) fn runners_in_range(&self) -> Vec<usize> {
        let seeker = self.seeker().pos;
        self.runners_where(|pos| pos.manhattan(seeker) <= RANGE)
    }

    pub(crate) fn bounce(&mut self, runner: usize, report: Report) {
        let Some(Runner { pos, facing }) = &mut self.runners[runner] else { return };
        if !self.bounds.contains(*pos + *facing) {
            *facing = facing.opposite();
            report(self, Event::Bounced { runner });
        }
    }

    pub(crate) fn run(&mut self, runner: usize, report: Report) {
        let seeker = self.seeker().pos;
        let Some(Runner { pos, facing }) = &mut self.runners[runner] else { return };
        if *pos + *facing == seeker {
            report(self, Event::Blocked { runner });
        } else {
            *pos += *facing;
            report(self, Event::Ran { runner });
        }
    }

    pub(crate) fn move_seeker(&mut self, report: Report) {
        let before = self.seeker();
        self.steps += 1;
        report(self, Event::SeekerMoved { before });
    }

    pub(crate) fn look(&mut self, report: Report) {
        report(self, Event::Looked);
        for cell in self.line_of_sight().take(SIGHT).collect::<Vec<_>>() {
            self.search(cell, report);
        }
    }

    /// From the seeker's own cell to the edge.
    pub(crate) fn line_of_sight(&self) -> impl Iterator<Item = Pos> + use<> {
        self.bounds.ray(self.seeker().pos, self.seeker().facing)
    }

    pub(crate) fn search(&mut self, cell: Pos, report: Report) {
        for runner in self.runners_where(|pos| pos == cell) {
            if self.trees.contains(cell) {
                report(self, Event::Hid { runner });
            } else {
                self.runners[runner] = None;
                self.score += u64::from(self.turn);
                report(self, Event::Caught { runner, at: cell });
            }
        }
    }

    pub(crate) fn runners_where(&self, test: impl Fn(Pos) -> bool) -> Vec<usize> {
        let passes = |&runner: &usize| self.runners[runner].is_some_and(|it| test(it.pos));
        (0..self.runners.len()).filter(passes).collect()
    }
}

/// The spiral from the centre to the top left corner.
pub(crate) fn spiral(bounds: Bounds) -> Vec<Pos> {
    bounds.center().spiral(Dir4::Up, Turn::Right).take(bounds.area()).collect()
}

/// Out along the spiral and back, always facing the next cell.
fn lap(bounds: Bounds) -> Vec<Seeker> {
    let spiral = spiral(bounds);
    let there_and_back = spiral.iter().chain(spiral.iter().rev().skip(1));
    let facing_next =
        |(&pos, &next): (&Pos, &Pos)| Some(Seeker { pos, facing: Dir4::from_offset(next - pos)? });
    there_and_back.clone().zip(there_and_back.skip(1)).filter_map(facing_next).collect()
}

impl Simulation for Model {
    type Game = Game;

    fn new(game: &Game) -> Self {
        Self::start(game.bounds(), game.turns(), game.runners(), game.trees())
    }

    fn step(&mut self) -> bool {
        let is_playing = self.begin_turn();
        if is_playing {
            self.play_turn(&mut |_, _| {});
        }
        is_playing
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn answer(&self) -> Answer {
        Answer { score: self.score }
    }
}

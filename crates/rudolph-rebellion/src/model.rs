//! The rules, plainly, in the words of `RULES.md`.

use std::cmp::Reverse;

use grid_core::{Dir4, Dir8, Grid, Pos};
use gridsim_puzzle::Simulation;

use crate::{Answer, Game, Powers, Santa};

/// The game as its rules tell it. [`Engine`](crate::Engine) is the fast one.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) rudolph: Pos,
    /// By id: santa 1 is number 0 here.
    pub(crate) santas: Vec<Player>,
    /// Who stands on each cell: the santas' positions, looked up the other way round.
    pub(crate) board: Grid<Option<usize>>,
    pub(crate) powers: Powers,
    pub(crate) turn: u32,
    pub(crate) last_turn: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Player {
    /// `None` once it is out.
    pub(crate) pos: Option<Pos>,
    pub(crate) score: u32,
    /// The last turn in which it skips its move.
    pub(crate) stunned_until: u32,
}

/// Who stepped onto whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hitter {
    Rudolph,
    Santa,
}

/// Something that has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Aimed {
        santa: usize,
    },
    Charged {
        santa: usize,
        way: Dir8,
    },
    Rested {
        santa: usize,
    },
    Stayed {
        santa: usize,
    },
    Stepped {
        santa: usize,
        way: Dir4,
    },
    /// The santa has scored and is stunned; it is about to fly `way`.
    Collided {
        santa: usize,
        hitter: Hitter,
        way: Dir8,
        was_stunned: bool,
    },
    /// `link` is 0 for the flight, and counts the pushes after it. `to` may be off the board.
    Thrown {
        santa: usize,
        way: Dir8,
        from: Pos,
        to: Pos,
        link: u32,
    },
    Survived,
}

/// Hears each event, and sees the game just after it.
pub(crate) type Report<'a> = &'a mut dyn FnMut(&Model, Event);

impl Model {
    /// Where Rudolph stands.
    pub fn rudolph(&self) -> Pos {
        self.rudolph
    }

    /// All santas, by id.
    pub fn santas(&self) -> impl ExactSizeIterator<Item = Santa> {
        self.santas.iter().map(|&Player { pos, score, stunned_until }| Santa {
            pos,
            score,
            is_stunned: pos.is_some() && stunned_until > self.turn,
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.turn == self.last_turn || self.on_board().next().is_none()
    }

    pub(crate) fn begin_turn(&mut self) -> bool {
        let is_playing = !self.is_over();
        self.turn += u32::from(is_playing);
        is_playing
    }

    pub(crate) fn play_turn(&mut self, report: Report) {
        self.move_rudolph(report);
        self.move_santas(report);
        self.score_survivors(report);
    }

    pub(crate) fn on_board(&self) -> impl Iterator<Item = (usize, Pos)> {
        self.santas.iter().enumerate().filter_map(|(santa, player)| Some((santa, player.pos?)))
    }

    pub(crate) fn move_rudolph(&mut self, report: Report) {
        let nearest = |&(_, pos): &(usize, Pos)| (pos.distance_squared(self.rudolph), Reverse(pos));
        if let Some((santa, pos)) = self.on_board().min_by_key(nearest) {
            report(self, Event::Aimed { santa });
            self.charge(santa, pos, report);
        }
    }

    pub(crate) fn charge(&mut self, santa: usize, target: Pos, report: Report) {
        let distance_after = |&way: &Dir8| (self.rudolph + way).distance_squared(target);
        let Some(way) = Dir8::ALL.into_iter().min_by_key(distance_after) else { return };
        self.rudolph += way;
        report(self, Event::Charged { santa, way });
        if let Some(santa) = self.board[self.rudolph] {
            self.collide(santa, Hitter::Rudolph, way, report);
        }
    }

    pub(crate) fn move_santas(&mut self, report: Report) {
        for santa in 0..self.santas.len() {
            self.move_santa(santa, report);
        }
    }

    pub(crate) fn move_santa(&mut self, santa: usize, report: Report) {
        let Player { pos: Some(pos), stunned_until, .. } = self.santas[santa] else { return };
        if self.turn <= stunned_until {
            return report(self, Event::Rested { santa });
        }
        // Of equals, `min_by_key` takes the first: up, right, down, left.
        let open_ways = self.ways_nearer(pos).filter(|&way| self.board[pos + way].is_none());
        match open_ways.min_by_key(|&way| (pos + way).distance_squared(self.rudolph)) {
            Some(way) => self.walk(santa, pos, way, report),
            None => report(self, Event::Stayed { santa }),
        }
    }

    /// The steps that bring a santa strictly nearer to Rudolph. None of them leaves the board.
    pub(crate) fn ways_nearer(&self, pos: Pos) -> impl Iterator<Item = Dir4> {
        let distance = pos.distance_squared(self.rudolph);
        let is_nearer = move |&way: &Dir4| (pos + way).distance_squared(self.rudolph) < distance;
        Dir4::ALL.into_iter().filter(is_nearer)
    }

    pub(crate) fn walk(&mut self, santa: usize, from: Pos, way: Dir4, report: Report) {
        self.board[from] = None;
        self.put(santa, from + way);
        report(self, Event::Stepped { santa, way });
        if from + way == self.rudolph {
            self.collide(santa, Hitter::Santa, way.opposite().into(), report);
        }
    }

    pub(crate) fn power_of(&self, hitter: Hitter) -> u32 {
        match hitter {
            Hitter::Rudolph => self.powers.rudolph,
            Hitter::Santa => self.powers.santa,
        }
    }

    /// The santa on Rudolph's cell scores, is stunned and flies; whoever it lands on is pushed on.
    fn collide(&mut self, santa: usize, hitter: Hitter, way: Dir8, report: Report) {
        let (power, was_stunned) =
            (self.power_of(hitter), self.turn <= self.santas[santa].stunned_until);
        self.santas[santa].score += power;
        self.santas[santa].stunned_until = self.turn + 1;
        report(self, Event::Collided { santa, hitter, way, was_stunned });

        self.board[self.rudolph] = None;
        let (mut from, mut to) = (self.rudolph, self.rudolph + way.offset() * power as i32);
        let (mut in_the_air, mut link) = (Some(santa), 0);
        while let Some(santa) = in_the_air {
            in_the_air = self.put(santa, to);
            report(self, Event::Thrown { santa, way, from, to, link });
            (from, to, link) = (to, to + way, link + 1);
        }
    }

    /// Puts a santa on a cell, or out if there is no such cell. Returns who stood there.
    pub(crate) fn put(&mut self, santa: usize, pos: Pos) -> Option<usize> {
        let cell = self.board.get_mut(pos);
        self.santas[santa].pos = cell.is_some().then_some(pos);
        cell?.replace(santa)
    }

    pub(crate) fn score_survivors(&mut self, report: Report) {
        for survivor in self.santas.iter_mut().filter(|santa| santa.pos.is_some()) {
            survivor.score += 1;
        }
        report(self, Event::Survived);
    }
}

impl Simulation for Model {
    type Game = Game;

    fn new(game: &Game) -> Self {
        let mut model = Self {
            rudolph: game.rudolph(),
            santas: vec![Player::default(); game.santas().len()],
            board: Grid::filled(game.bounds(), None),
            powers: game.powers(),
            turn: 0,
            last_turn: game.turns(),
        };
        for (id, pos) in game.santas() {
            model.put(id as usize - 1, pos);
        }
        model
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
        Answer { scores: self.santas.iter().map(|santa| santa.score).collect() }
    }
}

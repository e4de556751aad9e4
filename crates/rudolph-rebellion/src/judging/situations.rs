//! Watches the model play a game, and notes the situations that come up.

mod words;

use grid_core::{Dir4, Dir8, Grid, Pos};
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::Occurrences;
use itertools::Itertools;

pub(super) use self::words::SITUATIONS;
use self::words::Seen::{self, *};
use super::misplays::RUDOLPH;
use crate::model::{Event, Hitter};
use crate::{Game, Model};

/// A common but too small "infinity": distances reach 4802.
const VERY_FAR: usize = 2500;

pub(super) const SIZES: &[usize] = &[MostSantas as usize, LargestBoard as usize];
pub(super) const BACKGROUND_SITUATIONS: &[usize] = &[Chooses as usize, SeveralMove as usize];

pub(super) fn occurrences(game: &Game) -> Occurrences {
    let mut model = Model::new(game);
    let mut watcher = Watcher {
        seen: Occurrences::default(),
        santas: vec![History::default(); model.santas.len()],
        traces: Grid::filled(game.bounds(), None),
        last_cells_of_out: Vec::new(),
        this_turn: Turn::default(),
    };
    watcher.seen.begin_turn(1);
    watcher.seen.note(ShuffledIds, !game.santas().is_sorted_by_key(|(id, _)| id));
    watcher.seen.note(MostSantas, game.santas().len() == 30);
    watcher.seen.note(LargestBoard, game.bounds().rows() == 50);
    while model.begin_turn() {
        watcher.seen.begin_turn(model.turn);
        watcher.this_turn = Turn::default();
        model.play_turn(&mut |model, event| watcher.hear(model, event));
    }
    let mut seen = watcher.seen;
    let all_left = model.on_board().next().is_none();
    seen.begin_move(None);
    seen.note(if all_left { AllLeave } else { PlaysAllTurns }, true);
    seen.note(EndsEarly, model.turn < model.last_turn);
    seen.note(PlaysLong, model.turn > 100);
    seen.note(PlaysLongest, model.turn == 1000);
    seen
}

#[derive(Clone, Copy, Default)]
struct History {
    moved_in: Option<u32>,
    was_pushed: bool,
    last_hitter: Option<Hitter>,
}

#[derive(Clone, Copy, Default)]
struct Turn {
    has_stepped: bool,
    has_rested: bool,
    hitter: Option<Hitter>,
}

struct Watcher {
    seen: Occurrences,
    santas: Vec<History>,
    /// How and when a santa last left each cell: what a program may have failed to clear.
    traces: Grid<Option<(Seen, u32)>>,
    last_cells_of_out: Vec<Pos>,
    this_turn: Turn,
}

impl Watcher {
    fn hear(&mut self, model: &Model, event: Event) {
        match event {
            Event::Aimed { .. } => self.seen.begin_move(RUDOLPH),
            Event::Rested { santa } | Event::Stayed { santa } | Event::Stepped { santa, .. } => {
                self.seen.begin_move(santa + 1);
            }
            Event::Survived => self.seen.begin_move(model.santas.len() + 1),
            Event::Charged { .. } | Event::Collided { .. } | Event::Thrown { .. } => {}
        }
        match event {
            Event::Aimed { santa } => self.aimed(model, santa),
            Event::Charged { way, .. } => {
                self.seen.note_way(Charges, way, true);
                self.seen.note(ChargesDiagonally, is_diagonal(way));
                self.seen.note_edges(ChargesOntoEdge, model.board.bounds(), model.rudolph);
                self.enter(model.rudolph);
            }
            Event::Rested { santa } => {
                let is_next_turn = model.santas[santa].stunned_until == model.turn;
                let by_rudolph = self.santas[santa].last_hitter == Some(Hitter::Rudolph);
                self.seen.note(Rests, true);
                self.seen.note(RestsNextTurn, is_next_turn);
                self.seen.note(
                    if by_rudolph { RestsAfterRudolphHit } else { RestsAfterSantaHit },
                    is_next_turn,
                );
                self.this_turn.has_rested = true;
            }
            Event::Stayed { santa } => self.chose(model, santa, None),
            Event::Stepped { santa, way } => self.chose(model, santa, Some(way)),
            Event::Collided { santa, hitter, way, was_stunned } => {
                let by_rudolph = hitter == Hitter::Rudolph;
                let powers = model.powers;
                self.seen.note_way(RudolphHits, way, by_rudolph);
                self.seen.note_way(SantaHits, way.opposite(), !by_rudolph);
                self.seen.note(
                    if by_rudolph { RudolphHitsUnequal } else { SantaHitsUnequal },
                    powers.rudolph != powers.santa,
                );
                self.seen.note(BouncesToOwnCell, !by_rudolph && powers.santa == 1);
                self.seen.note(HitWhileStunned, was_stunned);
                self.seen.note_output_tells();
                self.seen.note(MeetsUnmoved, self.santas[santa].moved_in.is_none());
                self.santas[santa].last_hitter = Some(hitter);
                self.this_turn.hitter = Some(hitter);
            }
            Event::Thrown { santa, way, from, to, link } => {
                self.thrown(model, santa, way, from, to, link);
                self.landed(model, from, to);
            }
            Event::Survived => {
                let survives = model.on_board().next().is_some();
                self.seen.note(Survives, survives);
                self.seen.note(
                    SurvivesStunned,
                    model.on_board().any(|(it, _)| model.santas[it].stunned_until >= model.turn),
                );
                self.seen.note(SurvivesAnother, survives && !self.last_cells_of_out.is_empty());
            }
        }
    }

    fn enter(&mut self, cell: Pos) {
        if let Some(&Some((trace, _))) = self.traces.get(cell) {
            self.seen.note(trace, true);
        }
    }

    fn aimed(&mut self, model: &Model, santa: usize) {
        let Some(target) = model.santas[santa].pos else { return };
        let (seen, rudolph) = (&mut self.seen, model.rudolph);
        let (distance, offset) = (target.distance_squared(rudolph), target - rudolph);
        for (_, rival) in model.on_board().filter(|&(other, _)| other != santa) {
            let is_tied = rival.distance_squared(rudolph) == distance;
            seen.note(Chooses, true);
            seen.note(Tie, is_tied);
            seen.note(if rival.row == target.row { TieByColumn } else { TieByRow }, is_tied);
            let is_no_further = rival.manhattan(rudolph) <= target.manhattan(rudolph)
                || rival.chebyshev(rudolph) <= target.chebyshev(rudolph);
            seen.note(MetricMatters, !is_tied && is_no_further);
        }
        seen.note_edges(TargetOnEdge, model.board.bounds(), target);
        seen.note(StunnedTarget, model.santas[santa].stunned_until >= model.turn);
        seen.note(FarTarget, distance >= model.board.bounds().area());
        seen.note(VeryFarTarget, distance >= VERY_FAR);
        seen.note(
            ChargesOffLine,
            offset.rows * offset.cols != 0 && offset.rows.abs() != offset.cols.abs(),
        );
        seen.note(PlaysOnAfterLeaving, !self.last_cells_of_out.is_empty());
        seen.note(
            OutSantaIsNearer,
            self.last_cells_of_out.iter().any(|out| out.distance_squared(rudolph) <= distance),
        );
    }

    fn chose(&mut self, model: &Model, santa: usize, step: Option<Dir4>) {
        let Some(now) = model.santas[santa].pos else { return };
        let from = step.map_or(now, |way| now + way.opposite());
        let (seen, distance) = (&mut self.seen, |pos: Pos| pos.distance_squared(model.rudolph));
        let ways = model.ways_nearer(from).sorted_by_key(|&way| distance(from + way)).collect_vec();
        for &way in ways.iter().take_while(|&&way| Some(way) != step) {
            let blocker = model.board[from + way].and_then(|other| self.santas[other].moved_in);
            seen.note_way(WayIsTaken, way, true);
            seen.note(MeetsUnmoved, blocker.is_none());
            let moves_later = model.board[from + way].is_some_and(|other| other > santa);
            seen.note(OrderMatters, moves_later || blocker == Some(model.turn));
        }
        let Some(way) = step else { return seen.note(Stays, true) };
        let (history, turn) = (&mut self.santas[santa], &mut self.this_turn);
        seen.note_way(Steps, way, true);
        seen.note_edges(StepsOntoEdge, model.board.bounds(), now);
        seen.note(TwoWays, ways.len() == 2);
        seen.note_way(
            StepTie,
            way,
            matches!(ways[..], [a, b] if distance(from + a) == distance(from + b)),
        );
        seen.note(SecondChoice, ways.first() != Some(&way));
        seen.note(FarSanta, distance(now) >= model.board.bounds().area());
        seen.note(VeryFarSanta, distance(now) >= VERY_FAR);
        seen.note(
            OrderMatters,
            self.traces[now].is_some_and(|(_, left_in)| left_in == model.turn)
                && now != model.rudolph,
        );
        seen.note(MovesAfterCollision, turn.hitter == Some(Hitter::Santa));
        seen.note(SeveralMove, turn.has_stepped);
        seen.note(MovesAfterResting, turn.has_rested);
        seen.note(Wakes, history.last_hitter.is_some());
        seen.note(MovesAfterPush, history.was_pushed);
        history.moved_in = Some(model.turn);
        turn.has_stepped = true;
        self.enter(now);
        self.traces[from] =
            Some((if now == model.rudolph { EntersHitCell } else { EntersVacated }, model.turn));
    }

    fn thrown(&mut self, model: &Model, santa: usize, way: Dir8, from: Pos, to: Pos, link: u32) {
        let (seen, history) = (&mut self.seen, &mut self.santas[santa]);
        let (lands, by_rudolph) =
            (model.santas[santa].pos.is_some(), self.this_turn.hitter == Some(Hitter::Rudolph));
        let was_just_left =
            |cell| matches!(self.traces.get(cell), Some(&Some((_, turn))) if turn == model.turn);
        seen.note(
            OrderMatters,
            !by_rudolph && (link > 0 || (to != from + way && was_just_left(to))),
        );
        if link == 0 {
            seen.note_way(RudolphHitLands, way, lands && by_rudolph);
            seen.note_way(SantaHitLands, way.opposite(), lands && !by_rudolph);
            let mut between =
                model.board.bounds().ray(from, way).skip(1).take_while(|&cell| cell != to);
            seen.note(FliesOver, between.any(|cell| model.board[cell].is_some()));
            if by_rudolph {
                self.traces[from] = Some((EntersHitCell, model.turn));
            }
        } else {
            seen.note_way(Pushes, way, true);
            seen.note(if by_rudolph { PushAfterRudolphHit } else { PushAfterSantaHit }, true);
            seen.note_way(if lands { PushStaysOn } else { PushedOut }, way, true);
            seen.note_way(LongChain, way, link >= 2);
            seen.note(VeryLongChain, link >= 3);
            seen.note(DiagonalChain, is_diagonal(way));
            seen.note(PushesStunned, model.santas[santa].stunned_until >= model.turn);
            seen.note(MeetsUnmoved, history.moved_in.is_none());
            history.was_pushed = true;
        }
        history.moved_in = Some(model.turn);
        if !lands {
            // One that ran into Rudolph last stood beside him.
            let last_cell = if link == 0 && !by_rudolph { from + way } else { from };
            self.traces[last_cell] = Some((EntersOutCell, model.turn));
            self.last_cells_of_out.push(last_cell);
        }
    }

    fn landed(&mut self, model: &Model, from: Pos, to: Pos) {
        let bounds = model.board.bounds();
        for edge in Dir4::ALL {
            // Only the one coordinate counts, so that a corner is not blamed on both edges.
            let level = if edge.is_horizontal() {
                Pos::new(from.row, to.col)
            } else {
                Pos::new(to.row, from.col)
            };
            let is_that_way = (level - from).signum() == edge.offset();
            let is_past = is_that_way && !bounds.contains(level);
            self.seen.note_way(Leaves, edge, is_past);
            self.seen.note_way(
                LandsJustOutside,
                edge,
                is_past && bounds.contains(level + edge.opposite()),
            );
        }
        self.seen.note_edges(LandsOnEdge, model.board.bounds(), to);
        self.enter(to);
    }
}

fn is_diagonal(way: Dir8) -> bool {
    way.offset().manhattan() == 2
}

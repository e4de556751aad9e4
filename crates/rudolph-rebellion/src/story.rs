//! Tells a game as frames and events.

mod reasons;
mod symbols;
mod words;

use gridsim_puzzle::story::{Actor, Event, Replayable, Stage};
use itertools::Itertools;

use crate::model::{Event as Happened, Hitter};
use crate::{Game, Model};

impl Replayable for Game {
    type Narrator = Model;

    fn stage(&self) -> Stage {
        Stage::new(self.bounds(), &symbols::ALL, Vec::new())
    }

    fn actors(model: &Model) -> Vec<Actor> {
        let santas = (0..model.santas.len()).map(|santa| santa_between_turns(model, santa));
        [rudolph_actor(model)].into_iter().chain(santas).collect()
    }

    fn tell_turn(&self, model: &mut Model) -> Option<Vec<Event>> {
        model.begin_turn().then(|| {
            let order_is_news = model.turn == 1 && !self.santas().is_sorted_by_key(|(id, _)| id);
            let mut teller = Teller { events: Vec::new(), hitter: Hitter::Rudolph, order_is_news };
            model.play_turn(&mut |model, happened| teller.hear(model, happened));
            if model.is_over() {
                let is_empty = model.on_board().next().is_none();
                teller.events.push(Event::new("game-end", words::ended(is_empty, model.turn)));
            }
            teller.events
        })
    }
}

struct Teller {
    events: Vec<Event>,
    /// Who caused the latest collision.
    hitter: Hitter,
    /// Whether it is still to be said that the santas do not move in the order of the input.
    order_is_news: bool,
}

impl Teller {
    fn hear(&mut self, model: &Model, happened: Happened) {
        use Happened::{Rested, Stayed, Stepped};
        if self.order_is_news && matches!(happened, Rested { .. } | Stayed { .. } | Stepped { .. })
        {
            self.order_is_news = false;
            self.events.push(Event::new("santa-order", words::BY_ID));
        }
        let event = self.tell(model, happened);
        self.events.extend(event);
    }

    fn tell(&mut self, model: &Model, happened: Happened) -> Option<Event> {
        Some(match happened {
            Happened::Aimed { santa } => {
                let pos = model.santas[santa].pos?;
                Event::new("target", words::aimed(santa + 1, reasons::aim(model, santa, pos)))
                    .at(pos)
                    .marking(&symbols::TARGET, [pos])
            }
            Happened::Charged { santa, way } => {
                Event::new("rudolph-move", words::charged(santa + 1, way, model.rudolph))
                    .at(model.rudolph)
                    .changing([rudolph_actor(model)])
                    .marking(&symbols::STEP, [model.rudolph - way, model.rudolph])
            }
            Happened::Rested { santa } => {
                let player = model.santas[santa];
                Event::new("stun", words::rested(santa + 1, player.stunned_until)).at(player.pos)
            }
            Happened::Stayed { santa } => {
                let pos = model.santas[santa].pos?;
                Event::new("santa-move", words::stayed(santa + 1, &reasons::blockers(model, pos)))
                    .at(pos)
            }
            Happened::Stepped { santa, way } => {
                let to = model.santas[santa].pos?;
                let reason = reasons::step(model, to - way, way);
                Event::new("santa-move", words::stepped(santa + 1, way, to, reason))
                    .at(to)
                    .changing([santa_actor(model, santa)])
                    .marking(&symbols::STEP, [to - way, to])
            }
            Happened::Collided { santa, hitter, was_stunned, .. } => {
                self.hitter = hitter;
                let sentence = words::collided(santa + 1, hitter, model.power_of(hitter));
                let collision = Event::new(rule_of(hitter), sentence)
                    .at(model.rudolph)
                    .changing([santa_actor(model, santa)])
                    .marking(&symbols::COLLISION, [model.rudolph]);
                self.events.push(collision);
                let until = model.santas[santa].stunned_until;
                Event::new("stun", words::stunned(santa + 1, until, was_stunned)).at(model.rudolph)
            }
            Happened::Thrown { santa, way, from, to, link } => {
                let (rule, symbol, sentence) = if link == 0 {
                    let power = model.power_of(self.hitter);
                    (rule_of(self.hitter), &symbols::FLIGHT, words::flew(santa + 1, power, way, to))
                } else {
                    ("chain", &symbols::PUSH, words::pushed(santa + 1, way, from, to))
                };
                let throw = Event::new(rule, sentence)
                    .at(to)
                    .changing([santa_actor(model, santa)])
                    .marking(symbol, [from, to]);
                if model.santas[santa].pos.is_some() {
                    return Some(throw);
                }
                self.events.push(throw);
                Event::new("off-board", words::out(santa + 1, model.santas[santa].score)).at(to)
            }
            Happened::Survived => {
                let survivors = model.on_board().map(|(santa, _)| santa).collect_vec();
                Event::new("survival", words::survived(survivors.len()))
                    .changing(survivors.into_iter().map(|santa| santa_between_turns(model, santa)))
            }
        })
    }
}

fn rule_of(hitter: Hitter) -> &'static str {
    match hitter {
        Hitter::Rudolph => "rudolph-hit",
        Hitter::Santa => "santa-hit",
    }
}

fn rudolph_actor(model: &Model) -> Actor {
    Actor::new(&symbols::RUDOLPH, Some(model.rudolph))
}

/// During a turn, a santa shows as stunned if it skips this turn's move.
fn santa_actor(model: &Model, santa: usize) -> Actor {
    santa_in_turn(model, santa, model.turn)
}

/// Between turns, it shows as stunned if it will skip the next.
fn santa_between_turns(model: &Model, santa: usize) -> Actor {
    santa_in_turn(model, santa, model.turn + 1)
}

fn santa_in_turn(model: &Model, santa: usize, turn: u32) -> Actor {
    let player = model.santas[santa];
    let mut actor = Actor::nth(&symbols::SANTA, santa, player.pos);
    actor.score = Some(player.score.into());
    actor.status =
        (player.pos.is_some() && turn <= player.stunned_until).then_some(&symbols::STUNNED);
    actor
}

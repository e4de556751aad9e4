//! What a program's variables show of a game in which none is seen to go wrong.

use gridsim_puzzle::Text;
use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use super::aspect::Aspect;
use super::film::Film;
use super::trust::Trusted;
use super::value::Value;
use crate::Verdict;

#[derive(Clone, Debug)]
pub(in crate::inquiry) enum Remark {
    /// They are right for as long as the program plays: so many turns, of so many.
    Right {
        variables: Vec<String>,
        played: usize,
        turns: Option<usize>,
    },
    /// Those that were matched are right, but they are not the whole state.
    RightInPart {
        variables: Vec<String>,
    },
    Unwatched(Text),
}

impl Remark {
    pub(super) fn on(film: &Film, trusted: &Trusted) -> Self {
        let leads = &trusted.leads;
        let spelt = |start: &[Value]| {
            let names = start.iter().take_while(|key| key.number().is_none()).count();
            match film.turns().next() {
                Some(turn) => film.after(turn).variables.spell(&start[..names]).0,
                None => start[0].to_string(),
            }
        };
        let variables = trusted.all().map(|it| spelt(it.holder.start())).unique().collect();
        let is_known = |actor: &Actor| {
            let of_kind = leads.iter().filter(|it| it.holder.kind().id == actor.kind.id);
            let aspects = of_kind.map(|it| it.holder.aspect()).collect_vec();
            aspects.iter().any(|it| it.is_position())
                && (actor.score.is_none() || aspects.contains(&Aspect::Score))
        };
        let is_whole = film.history.frames[0].iter().all(is_known)
            && film.outcome.verdict == Verdict::WrongAnswer
            && (film.has_end || film.turns().end == film.history.frames.len())
            && leads.iter().all(|lead| lead.sees_the_end(film));
        if !is_whole {
            return Self::RightInPart { variables };
        }
        let turns = film.history.is_over.then(|| film.history.frames.len() - 1);
        Self::Right { variables, played: film.turns_begun(), turns }
    }
}

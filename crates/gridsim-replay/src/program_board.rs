//! A board as a program's variables have it.

use grid_core::Pos;
use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Actor, Mark, Shape, Stage};
use itertools::Itertools;

use crate::words;

/// What was read from a program. Nothing else is drawn on its board.
#[derive(Debug, Default)]
pub struct ProgramBoard {
    /// As far as its variables tell.
    pub actors: Vec<Actor>,
    /// Its trees or colours; empty if they were not found.
    pub scenery: Vec<Mark>,
    /// The cells in which it is wrong.
    pub cells: Vec<Pos>,
}

impl ProgramBoard {
    /// Names what only the `right` board shows, so that a gap is not taken for the program's slip.
    pub(crate) fn unread(&self, stage: &Stage, right: &[Actor]) -> Option<Text> {
        let is_read = |mark: &Mark| self.scenery.iter().any(|it| it.symbol == mark.symbol);
        let scenery = (stage.scenery.iter())
            .filter(|it| it.symbol.shape != Shape::Line && !it.cells.is_empty() && !is_read(it));
        let statuses = (right.iter().filter(|it| it.pos.is_some()).filter_map(|it| it.status))
            .filter(|&status| self.actors.iter().all(|it| it.status != Some(status)));
        let symbols = scenery.map(|it| it.symbol).chain(statuses).unique_by(|it| it.id);

        let drawn = || self.actors.iter().filter(|it| it.pos.is_some());
        let is_one_that = |has: fn(&Actor) -> bool, actor: &Actor| {
            !has(actor) && right.iter().any(|it| it.kind == actor.kind && has(it))
        };
        let faceless = drawn().filter(|it| is_one_that(|it| it.facing.is_some(), it));
        let facings = faceless.unique_by(|it| it.kind.id).map(|it| words::facing_of(&it.kind.name));
        let unstacked = drawn().filter(|it| is_one_that(|it| it.level.is_some(), it));
        let order = (!unstacked.map(|it| it.pos).all_unique()).then_some(words::STACK_ORDER);

        let names = symbols.map(|it| it.name.clone()).chain(facings).chain(order).collect_vec();
        let listed = Text::each(|lang| names.iter().map(|it| it.get(lang)).join(", "));
        (!names.is_empty()).then(|| words::unread(&listed))
    }
}

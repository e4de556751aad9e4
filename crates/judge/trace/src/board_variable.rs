//! A variable that says who stands where, as a board does, or a list of cells in no order.

use std::collections::BTreeMap;

use grid_core::Pos;
use gridsim_puzzle::story::{Actor, Symbol};
use itertools::Itertools;

use crate::difference::Difference;
use crate::numbering::{Numbering, commonest};
use crate::property::Property;
use crate::shape::{Column, Route};
use crate::storage::{Content, Entry, Extent, Storage};
use crate::trace::Moment;
use crate::tuning::MOMENTS_OF_A_FIRST_LOOK;
use crate::value::Value;

/// How the order within a cell tells the order of a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stacking {
    Unknown,
    BottomFirst,
    TopFirst,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardVariable {
    pub(crate) kind: &'static Symbol,
    pub(crate) storage: Storage,
    /// What an entry's tag tells, if anything.
    pub(crate) tag: Option<(Property, Numbering)>,
    pub(crate) stacking: Stacking,
}

impl BoardVariable {
    /// Those that fit some of the `moments`, the earliest of which come first.
    pub(crate) fn candidates(example: &Actor, routes: &[Route], moments: &[Moment]) -> Vec<Self> {
        let few = &moments[..moments.len().min(MOMENTS_OF_A_FIRST_LOOK)];
        let fits = |it: &Self| {
            2 * few.iter().filter(|&&moment| it.wrong_cells(moment).is_empty()).count() >= few.len()
        };
        let plain =
            |storage| Self { kind: example.kind, storage, tag: None, stacking: Stacking::Unknown };
        let storages = Storage::candidates(routes).into_iter().map(plain);
        let plain = storages.map(|it| it.with_blanks(example, few)).filter(fits);

        let mut candidates = Vec::new();
        for board in plain {
            let tagged = board.with_each_tag(routes).into_iter();
            let tagged = tagged.cartesian_product([Property::Number, Property::Facing]);
            let tagged =
                tagged.filter_map(|(it, property)| it.with_tags_learnt(property, example, moments));
            for tagged in tagged.filter(fits) {
                let is_stack = example.level.is_some()
                    && matches!(tagged.content(), Some(Content::Items { .. } | Content::Letters));
                let orders =
                    [Stacking::BottomFirst, Stacking::TopFirst].into_iter().filter(|_| is_stack);
                candidates.extend(orders.map(|stacking| Self { stacking, ..tagged.clone() }));
                candidates.push(tagged);
            }
            // Without tags, as many as there should be are always right.
            if !matches!(board.content(), Some(Content::Items { extent: Extent::From(_), .. })) {
                candidates.push(board);
            }
        }
        candidates
    }

    /// Whether it is a list of cells, and not something for each cell.
    pub(crate) fn is_list(&self) -> bool {
        self.content().is_none()
    }

    pub(crate) fn content(&self) -> Option<&Content> {
        if let Storage::Board { content, .. } = &self.storage { Some(content) } else { None }
    }

    /// Learns what stands in a cell that is empty, or has an actor of another kind.
    fn with_blanks(mut self, example: &Actor, moments: &[Moment]) -> Self {
        if !matches!(self.content(), Some(Content::One { .. })) {
            return self;
        }
        let kind_at = |moment: &Moment, cell| {
            moment.actors.iter().find(|actor| actor.pos == cell).map(|actor| actor.kind.id)
        };
        let seen = moments.iter().flat_map(|moment| {
            let entries = self.storage.entries(*moment, &[]).into_iter();
            entries.map(move |entry| (kind_at(moment, entry.cell), entry.tag))
        });
        let usual =
            |(kind, values): (_, Vec<Value>)| Some((kind, commonest(values.into_iter())?.1));
        let mut usual: BTreeMap<_, _> =
            seen.into_group_map().into_iter().filter_map(usual).collect();
        let mark = usual.remove(&Some(example.kind.id)).unwrap_or(Value::Absent);
        let blanks = usual.into_values().collect_vec();
        if let Storage::Board { content, .. } = &mut self.storage {
            *content = match example.number {
                None => {
                    Content::Mark { mark, blank: blanks.first().cloned().unwrap_or(Value::Absent) }
                }
                Some(_) => Content::One { blanks },
            };
        }
        self
    }

    fn with_each_tag(&self, routes: &[Route]) -> Vec<Self> {
        let Storage::List { row, col, origin, extent, .. } = self.storage.clone() else {
            return vec![self.clone()];
        };
        let columns = routes.iter().flat_map(|route| Column::along(route));
        let is_beside = |it: &Column| {
            *it != row && *it != col && (it.list == row.list) == (col.list == row.list)
        };
        let with_tag = |tag| {
            let storage = Storage::List {
                row: row.clone(),
                col: col.clone(),
                origin,
                tag: Some(tag),
                extent,
            };
            Self { storage, ..self.clone() }
        };
        columns.filter(is_beside).map(with_tag).collect()
    }

    /// Learns how the tags tell `property`, from actors that are alone in their cells.
    fn with_tags_learnt(
        self,
        property: Property,
        example: &Actor,
        moments: &[Moment],
    ) -> Option<Self> {
        example.number?;
        property.of(example, *moments.first()?)?;
        let mut pairs = Vec::new();
        for &moment in moments {
            let entries = self.entries(moment);
            for actor in moment.of_kind(self.kind).filter(|actor| actor.pos.is_some()) {
                let is_alone =
                    moment.of_kind(self.kind).filter(|it| it.pos == actor.pos).count() == 1;
                let entry = entries.iter().filter(|it| it.cell == actor.pos).exactly_one();
                let tag = entry.ok().filter(|_| is_alone).map(|entry| entry.tag.clone());
                pairs.extend(property.of(actor, moment).zip(tag));
            }
        }
        let pairs = pairs.iter().map(|(fact, tag)| (*fact, tag)).collect_vec();
        let numbering = match property {
            Property::Number => Numbering::learn_plus(&pairs)?,
            _ => Numbering::learn_facings(&pairs)?,
        };
        Some(Self { tag: Some((property, numbering)), ..self })
    }

    /// Those that should be on the board, in the order in which the program would have them.
    pub(crate) fn right<'a>(&self, moment: Moment<'a>) -> Vec<&'a Actor> {
        let mut actors = moment.of_kind(self.kind).filter(|it| it.pos.is_some()).collect_vec();
        actors.sort_by_key(|actor| actor.level);
        if self.stacking == Stacking::TopFirst {
            actors.reverse();
        }
        actors
    }

    pub(crate) fn entries(&self, moment: Moment) -> Vec<Entry> {
        let cells = moment.of_kind(self.kind).filter_map(|actor| actor.pos).collect_vec();
        let mut entries = self.storage.entries(moment, &cells);
        // A list whose entries know their numbers may keep those that are out.
        if let (Some((Property::Number, numbering)), None) = (&self.tag, self.content()) {
            let out = moment.of_kind(self.kind).filter(|actor| actor.pos.is_none());
            let out = out.filter_map(|actor| numbering.write(actor.number?.into())).collect_vec();
            entries.retain(|entry| !out.contains(&entry.tag));
        }
        entries
    }

    /// The tag that an actor should have, or [`Value::Absent`] if it may be any unknown one.
    pub(crate) fn right_tag(&self, actor: &Actor, moment: Moment) -> Value {
        let tag = self
            .tag
            .as_ref()
            .and_then(|(property, numbering)| numbering.write(property.of(actor, moment)?));
        tag.unwrap_or(Value::Absent)
    }

    fn known_tag(&self, entry: &Entry) -> Value {
        let is_known =
            self.tag.as_ref().is_some_and(|(_, numbering)| numbering.read(&entry.tag).is_some());
        if is_known { entry.tag.clone() } else { Value::Absent }
    }

    /// `None` stands for entries that are on no cell at all.
    pub(crate) fn wrong_cells(&self, moment: Moment) -> Vec<Option<Pos>> {
        let entries = self.entries(moment);
        let right = self.right(moment);
        let mut got = entries.iter().map(|it| (it.cell, self.known_tag(it))).collect_vec();
        let mut right = right.iter().map(|it| (it.pos, self.right_tag(it, moment))).collect_vec();
        for all in [&mut got, &mut right] {
            if self.stacking == Stacking::Unknown { all.sort() } else { all.sort_by_key(|it| it.0) }
        }
        if got == right {
            return Vec::new();
        }
        let differs = |cell: &Option<Pos>| {
            !got.iter().filter(|it| it.0 == *cell).eq(right.iter().filter(|it| it.0 == *cell))
        };
        right.iter().chain(&got).map(|it| it.0).dedup().unique().filter(differs).collect()
    }

    pub(crate) fn differences(&self, moment: Moment) -> Vec<Difference> {
        let cells = self.wrong_cells(moment);
        let entries = if cells.is_empty() { Vec::new() } else { self.entries(moment) };
        let is_there = |actor: &Actor| {
            let right = self.right_tag(actor, moment);
            entries.iter().any(|it| it.cell == actor.pos && self.known_tag(it) == right)
        };
        let rows = entries.iter().map(|it| it.cell.map(|cell| cell.row)).sorted();
        let right_rows = self.right(moment).into_iter().map(|it| it.pos.map(|cell| cell.row));
        let has_right_rows = rows.eq(right_rows.sorted());
        let difference = |cell: Option<Pos>| {
            let path = match (&self.storage, cell) {
                (Storage::Board { grid, keys, part, .. }, Some(cell)) => {
                    [&grid[..], &keys.path(moment.variables.at(grid), cell, moment), part].concat()
                }
                // Which entry of a list stands for whom is not known, so the whole is named.
                (Storage::List { col, .. }, _) if has_right_rows => col.list.clone(),
                _ => self.storage.start().to_vec(),
            };
            let here = self.right(moment).into_iter().filter(|actor| actor.pos == cell);
            Difference { path, actor: here.min_by_key(|actor| is_there(actor)).copied(), cell }
        };
        cells.into_iter().map(difference).collect()
    }
}

//! Which conditions decide whether a name gets written.

use std::collections::{BTreeSet, HashMap};

use super::outline::{Kind, Name, Outline, Role};

#[derive(Default)]
pub(super) struct Reach {
    /// By name: the `if`s and loops on which a write of it hangs.
    deciders: HashMap<Name, BTreeSet<usize>>,
    /// Each `if` that has a jump in it, and the loop or function whose rest it may skip.
    pub(super) guards: BTreeSet<(usize, Option<usize>)>,
}

impl Reach {
    pub(super) fn of(outline: &Outline) -> Self {
        let written = names_written(outline);
        let mut reach = Self::default();
        for (&jump, _) in outline.statements.iter().filter(|(_, it)| it.kind == Kind::Jump) {
            let ifs = outline.around(jump).take_while(|(_, it)| it.kind == Kind::If);
            let outer = outline.around(jump).find(|(_, it)| it.kind != Kind::If);
            reach.guards.extend(ifs.map(|(number, _)| (number, outer.map(|it| it.0))));
        }
        for (&statement, names) in &written {
            let around: Vec<_> = outline.around(statement).collect();
            let branching =
                around.iter().filter(|(_, it)| it.kind != Kind::Function).map(|it| it.0);
            let guards = reach
                .guards
                .iter()
                .filter(|(_, outer)| around.iter().any(|it| Some(it.0) == *outer));
            let deciders: Vec<_> = branching.chain(guards.map(|it| it.0)).collect();
            for name in names {
                reach.deciders.entry(name.clone()).or_default().extend(&deciders);
            }
        }
        reach
    }

    pub(super) fn deciders(&self, name: &str) -> impl Iterator<Item = usize> {
        self.deciders.get(name).into_iter().flatten().copied()
    }
}

/// By statement: what it writes, and what the functions that it calls write outside themselves.
fn names_written(outline: &Outline) -> HashMap<usize, BTreeSet<Name>> {
    let mut written: HashMap<usize, BTreeSet<Name>> = HashMap::new();
    for it in outline.expressions.values().filter(|it| it.role.writes()) {
        let names = it.variable.iter().chain(it.field()).cloned();
        written.entry(it.statement).or_default().extend(names);
    }
    loop {
        let mut by_function: HashMap<&Name, BTreeSet<Name>> = HashMap::new();
        for (statement, names) in &written {
            let Some(function) = &outline.statements[statement].function else { continue };
            let lasting = names.iter().filter(|name| !name.contains('/')).cloned();
            by_function.entry(function).or_default().extend(lasting);
        }
        let mut has_grown = false;
        for call in outline.expressions.values().filter(|it| it.role == Role::Call) {
            for name in
                call.variable.as_ref().and_then(|it| by_function.get(it)).into_iter().flatten()
            {
                has_grown |= written.entry(call.statement).or_default().insert(name.clone());
            }
        }
        if !has_grown {
            return written;
        }
    }
}

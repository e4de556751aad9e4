//! The outline of a source: what its statements are, and what each may read and write. "Probes" in
//! `docs/watching.md` gives its form.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Read,
    /// It only leads to a part of itself.
    Through,
    Key,
    Write,
    Update,
    /// What it holds is changed, as by `push_back`.
    Change,
    /// A reference or a pointer is given what it stands for.
    Bind,
    Call,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Owner {
    #[default]
    None,
    This,
    Expression(usize),
}

#[derive(Default)]
pub(super) struct Expression<'a> {
    pub(super) is_logged: bool,
    pub(super) owner: Owner,
    pub(super) key: usize,
    pub(super) variable: &'a str,
    pub(super) part: &'a str,
    pub(super) text: &'a str,
}

#[derive(Default)]
pub(super) struct Outline {
    pub(super) text: String,
    expressions: usize,
}

impl Outline {
    pub(super) fn statement(
        &mut self,
        number: usize,
        lines: RangeInclusive<u32>,
        parent: usize,
        kind: &str,
        function: &str,
    ) {
        let (first, last) = lines.into_inner();
        self.text +=
            &format!("statement {number} {first} {last} {parent} {kind} {}\n", word(function));
    }

    /// Returns its number.
    pub(super) fn expression(&mut self, statement: usize, role: Role, it: &Expression) -> usize {
        self.expressions += 1;
        let role = format!("{role:?}").to_lowercase();
        let owner = match it.owner {
            Owner::None => "0".to_owned(),
            Owner::This => "this".to_owned(),
            Owner::Expression(number) => number.to_string(),
        };
        let [variable, part, text] = [it.variable, it.part, it.text].map(word);
        let (number, is_logged, key) = (self.expressions, u8::from(it.is_logged), it.key);
        self.text += &format!(
            "expression {number} {statement} {role} {is_logged} {owner} {key} {variable} {part} {text}\n"
        );
        number
    }

    /// One that is not logged, and so counts whenever its statement runs.
    pub(super) fn silent(&mut self, statement: usize, role: Role, variable: &str) {
        self.expression(statement, role, &Expression { variable, ..Expression::default() });
    }
}

fn word(text: &str) -> &str {
    if text.is_empty() { "-" } else { text }
}

//! What a source's statements are, and what each may read and write.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

pub(super) type Name = Rc<str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Input,
    Print,
    If,
    Loop,
    Jump,
    /// The start of a function, which sets its parameters.
    Function,
    /// A global, a field or a macro, which never runs.
    Declaration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Read,
    /// It only leads to a part of itself.
    Through,
    Key,
    Write,
    /// It is read, and then written.
    Update,
    /// What it holds is changed.
    Change,
    /// A reference or a pointer is given what it stands for.
    Bind,
    Call,
}

impl Role {
    pub(super) fn reads(self) -> bool {
        matches!(self, Self::Read | Self::Update | Self::Change)
    }

    pub(super) fn writes(self) -> bool {
        matches!(self, Self::Write | Self::Update | Self::Change | Self::Bind)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    None,
    This,
    Expression(usize),
}

#[derive(Debug)]
pub(super) struct Statement {
    pub(super) lines: RangeInclusive<u32>,
    /// The statement whose body it is in.
    pub(super) parent: usize,
    pub(super) kind: Kind,
    pub(super) function: Option<Name>,
    pub(super) expressions: Vec<usize>,
}

#[derive(Debug)]
pub(super) struct Expression {
    pub(super) statement: usize,
    pub(super) role: Role,
    pub(super) is_logged: bool,
    /// What it is a part of.
    pub(super) owner: Owner,
    /// The expression that says which part, or 0.
    pub(super) key: usize,
    /// The one that it starts from. A local's name begins with its function's and a `/`.
    pub(super) variable: Option<Name>,
    /// Its field, or its subscript if that is always the same.
    pub(super) part: Option<Name>,
    pub(super) text: String,
}

impl Expression {
    pub(super) fn field(&self) -> Option<&Name> {
        self.part.as_ref().filter(|part| !part.starts_with(|it: char| it.is_ascii_digit()))
    }

    /// What all that may be the same thing have in common: the field, or else the variable.
    pub(super) fn name(&self) -> Option<&Name> {
        self.field().or(self.variable.as_ref())
    }

    /// As the program spells it.
    pub(super) fn variable_name(&self) -> Option<&str> {
        self.variable.as_ref()?.rsplit('/').next()
    }
}

/// All by their numbers.
#[derive(Debug, Default)]
pub(super) struct Outline {
    pub(super) statements: HashMap<usize, Statement>,
    pub(super) expressions: HashMap<usize, Expression>,
}

impl Outline {
    /// `None` if the line cannot be read.
    pub(super) fn add_statement(&mut self, line: &str) -> Option<()> {
        let (number, first, last, parent, kind, function) = line.split(' ').collect_tuple()?;
        let kind = match kind {
            "input" => Kind::Input,
            "print" => Kind::Print,
            "if" => Kind::If,
            "loop" => Kind::Loop,
            "jump" => Kind::Jump,
            "function" => Kind::Function,
            "declaration" => Kind::Declaration,
            _ => Kind::Plain,
        };
        let statement = Statement {
            lines: first.parse().ok()?..=last.parse().ok()?,
            parent: parent.parse().ok()?,
            kind,
            function: name(function),
            expressions: Vec::new(),
        };
        self.statements.insert(number.parse().ok()?, statement);
        Some(())
    }

    pub(super) fn add_expression(&mut self, line: &str) -> Option<()> {
        let (number, statement, role, is_logged, owner, key, variable, part, text) =
            line.splitn(9, ' ').collect_tuple()?;
        let role = match role {
            "through" => Role::Through,
            "key" => Role::Key,
            "write" => Role::Write,
            "update" => Role::Update,
            "change" => Role::Change,
            "bind" => Role::Bind,
            "call" => Role::Call,
            _ => Role::Read,
        };
        let owner = match owner {
            "0" => Owner::None,
            "this" => Owner::This,
            _ => Owner::Expression(owner.parse().ok()?),
        };
        let expression = Expression {
            statement: statement.parse().ok()?,
            role,
            is_logged: is_logged == "1",
            owner,
            key: key.parse().ok()?,
            variable: name(variable),
            part: name(part),
            text: text.to_owned(),
        };
        let number = number.parse().ok()?;
        self.statements.get_mut(&expression.statement)?.expressions.push(number);
        self.expressions.insert(number, expression);
        Some(())
    }

    pub(super) fn expressions_of(&self, statement: usize) -> impl Iterator<Item = &Expression> {
        self.statements[&statement].expressions.iter().map(|it| &self.expressions[it])
    }

    /// The statements round this one, the innermost first.
    pub(super) fn around(&self, statement: usize) -> impl Iterator<Item = (usize, &Statement)> {
        let parent =
            |(_, it): &(usize, &Statement)| Some((it.parent, self.statements.get(&it.parent)?));
        let own = (statement, &self.statements[&statement]);
        // A log is the program's to spoil, so it may go round in a circle.
        std::iter::successors(Some(own), parent).skip(1).take(self.statements.len())
    }
}

fn name(word: &str) -> Option<Name> {
    (word != "-").then(|| word.into())
}

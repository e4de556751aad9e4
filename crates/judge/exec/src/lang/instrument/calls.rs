//! What a language is asked to put at each place of a source.

use super::declaration::Declaration;
use super::scope::Local;

/// A loop or a function: a place that may run once a turn.
pub(crate) struct Site<'a> {
    pub(crate) number: usize,
    pub(crate) statement: usize,
    pub(crate) line: u32,
    pub(crate) function: &'a str,
}

pub(crate) struct Function<'a> {
    pub(crate) site: Site<'a>,
    pub(crate) parameters: &'a [Declaration],
    pub(crate) has_this: bool,
    /// The parameters and `this`, each [handed over](ProbeCalls::hand_over).
    pub(crate) handed_over: String,
}

/// A struct or a class, with the variables or type names that follow its braces.
pub(crate) struct Record {
    pub(crate) tag: Option<String>,
    pub(crate) fields: Vec<Declaration>,
    pub(crate) declaration: Declaration,
}

/// Each method returns code of one line.
pub(crate) trait ProbeCalls {
    /// What goes first in its body, and last.
    fn around_function(&mut self, function: &Function) -> [String; 2];
    /// What goes before the loop, first in its body, and after it.
    fn around_loop(&mut self, site: &Site) -> [String; 3];
    /// A call that says which statement begins, and gives `true`.
    fn at(&self, statement: usize) -> String;
    /// What goes round an expression to log where it is and, `with_value`, what it holds.
    fn around_expression(&self, number: usize, with_value: bool) -> [String; 2];

    /// For a language that has no pointer to a local: a call that gives the probe its new value, and
    /// gives `true`.
    fn hand_over(&self, _local: &Local) -> Option<String> {
        None
    }

    /// What goes round a condition so that these `calls` follow it.
    fn after_condition(&self, _calls: &str) -> [String; 2] {
        Default::default()
    }

    /// For a declaration in a function, over which no `goto` or `case` may pass.
    fn after_local(&mut self, _declaration: &Declaration) -> String {
        String::new()
    }

    fn after_global(&mut self, _declaration: &Declaration) -> String {
        String::new()
    }

    /// What it returns is left out unless the record `is_global`.
    fn after_record(&mut self, _record: &Record, _is_global: bool) -> String {
        String::new()
    }
}

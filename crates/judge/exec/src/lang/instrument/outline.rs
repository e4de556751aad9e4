//! Walks through the classes, functions and statements of a source, and asks a language's
//! [`ProbeCalls`] what to put at each.

use std::ops::Range;

use super::declaration::{self, Declaration, is_one_of};
use super::tokens::Tokens;
use crate::editing::Edits;

/// Deeper code is left as it is, so that no source can overflow our stack.
const MOST_NESTING: usize = 100;

/// A loop or a function: a place that may run once a turn.
pub(crate) struct Site<'a> {
    pub(crate) number: usize,
    pub(crate) line: u32,
    pub(crate) function: &'a str,
}

pub(crate) struct Function<'a> {
    pub(crate) site: Site<'a>,
    pub(crate) parameters: Vec<Declaration>,
    pub(crate) has_this: bool,
}

/// One that ends in a semicolon, and is no jump.
pub(crate) struct Statement<'a> {
    pub(crate) tokens: Range<usize>,
    pub(crate) line: u32,
    pub(crate) function: &'a str,
    /// Whether a `goto` or a `case` may pass over it into its scope.
    pub(crate) may_be_jumped: bool,
}

/// A struct or a class, with the variables or type names that follow its braces.
pub(crate) struct Record {
    pub(crate) tag: Option<String>,
    pub(crate) fields: Vec<Declaration>,
    pub(crate) declaration: Declaration,
}

/// Each method returns code of one line.
pub(crate) trait ProbeCalls {
    fn function_start(&mut self, function: &Function) -> String;
    /// What goes before the loop, first in its body, and after it.
    fn around_loop(&mut self, site: &Site) -> [String; 3];
    fn after_statement(&mut self, statement: &Statement) -> String;
    fn after_global(&mut self, declaration: &Declaration) -> String;
    /// What it returns is left out unless the record `is_global`.
    fn after_record(&mut self, record: &Record, is_global: bool) -> String;
}

pub(crate) fn probe_edits(tokens: &Tokens, calls: &mut dyn ProbeCalls) -> Edits {
    let mut walk = Walk {
        tokens,
        calls,
        edits: Edits::default(),
        sites: 0,
        depth: 0,
        scope: Scope::default(),
    };
    walk.members(0..tokens.len(), true);
    walk.edits
}

#[derive(Default)]
struct Scope {
    function: String,
    has_seen_goto: bool,
}

/// Each method takes the place of its first token, and returns the place after its last.
struct Walk<'a> {
    tokens: &'a Tokens,
    calls: &'a mut dyn ProbeCalls,
    edits: Edits,
    sites: usize,
    depth: usize,
    scope: Scope,
}

impl Walk<'_> {
    fn put_before(&mut self, at: usize, code: &str) {
        self.edits.insert(self.tokens.span(at).start, format!(" {code} "));
    }

    /// After the token that comes before `end`.
    fn put_at_end(&mut self, end: usize, code: &str) {
        self.edits.insert(self.tokens.span(end - 1).end, format!(" {code} "));
    }

    fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.tokens.skip(open) - 1
    }

    /// Returns the declarations among them.
    fn members(&mut self, range: Range<usize>, is_global: bool) -> Vec<Declaration> {
        let mut declarations = Vec::new();
        let mut at = range.start;
        self.depth += 1;
        while at < range.end && self.depth < MOST_NESTING {
            at = self.member(at, is_global, &mut declarations);
        }
        self.depth -= 1;
        declarations
    }

    fn member(&mut self, start: usize, is_global: bool, found: &mut Vec<Declaration>) -> usize {
        let tokens = self.tokens;
        if tokens.text(start + 1) == ":" {
            return start + 2;
        }
        let stop = self.end_of_head(start);
        let has = |words| tokens.texts(start..stop).any(|it| is_one_of(words, it));
        if tokens.text(stop) == "{" {
            if has("namespace") || (has("extern") && !has("(")) {
                self.members(self.inside(stop), is_global);
                return tokens.skip(stop);
            }
            if self.is_record(start..stop) {
                return self.record(start, stop, is_global, found);
            }
            if has("(") || stop == start || tokens.before(stop) == "static" {
                return self.function(start, stop, is_global);
            }
        }
        let end = tokens.find(stop, &[";"]);
        let declaration = Declaration::read(tokens, start..end);
        if is_global {
            let code = self.calls.after_global(&declaration);
            self.put_at_end(end + 1, &code);
        }
        found.push(declaration);
        end + 1
    }

    /// The `{`, `=` or `;` that ends the head of a member.
    fn end_of_head(&self, start: usize) -> usize {
        let tokens = self.tokens;
        let mut stop = tokens.find(start, &["{", "=", ";"]);
        loop {
            let mut pairs = tokens.texts(start..stop).zip(tokens.texts(start + 1..stop));
            let has_initialisers = pairs.any(|pair| pair == (")", ":"));
            let goes_on = match tokens.text(stop) {
                "=" => tokens.texts(start..stop).any(|it| it == "operator"),
                "{" => has_initialisers && tokens.is_name(stop - 1),
                _ => false,
            };
            if !goes_on {
                return stop;
            }
            stop = tokens.find(tokens.skip(stop), &["{", "=", ";"]);
        }
    }

    fn is_record(&self, head: Range<usize>) -> bool {
        let has = |words| self.tokens.texts(head.clone()).any(|it| is_one_of(words, it));
        let is_java_record = |at| self.tokens.text(at) == "record" && self.tokens.is_name(at + 1);
        (has("struct class union interface enum") && !has("(")) || head.clone().any(is_java_record)
    }

    fn record(
        &mut self,
        start: usize,
        open: usize,
        is_global: bool,
        found: &mut Vec<Declaration>,
    ) -> usize {
        let tokens = self.tokens;
        let fields = self.members(self.inside(open), false);
        let after = tokens.skip(open);
        if !self.tokens.is_c_family {
            return after;
        }
        let end = tokens.find(after, &[";"]);
        let tag = (start..open).find(|&at| is_one_of("struct union class", tokens.before(at)));
        let tag = tag.filter(|&at| at > start).map(|at| tokens.text(at).to_owned());
        let declaration = Declaration {
            modifiers: tokens.texts(start..open).map(str::to_owned).collect(),
            type_name: tag.clone().unwrap_or_else(|| format!("at{open}")),
            variables: declaration::declarators(tokens, after..end),
        };
        let record = Record { tag, fields, declaration };
        let code = self.calls.after_record(&record, is_global);
        if is_global {
            self.put_at_end(end + 1, &code);
        }
        found.push(record.declaration);
        end + 1
    }

    fn function(&mut self, start: usize, open: usize, is_global: bool) -> usize {
        let tokens = self.tokens;
        let has = |words| tokens.texts(start..open).any(|it| is_one_of(words, it));
        if has("constexpr consteval") {
            return tokens.skip(open);
        }
        let names_it =
            |&at: &usize| tokens.text(at) == "(" && tokens.text(at.saturating_sub(2)) != "@";
        let parameters = (start..open).find(names_it);
        let name = parameters
            .map_or("-", |at| if has("operator") { "operator" } else { tokens.before(at) });
        self.scope = Scope { function: name.to_owned(), has_seen_goto: false };
        // In Java nothing may come before the call of another constructor.
        let calls_another =
            is_one_of("this super", tokens.text(open + 1)) && tokens.text(open + 2) == "(";
        if let Some(parameters) = parameters.filter(|_| !calls_another) {
            self.sites += 1;
            let code = self.calls.function_start(&Function {
                site: Site { number: self.sites, line: tokens.line(open), function: name },
                parameters: Declaration::parameters(tokens, parameters),
                has_this: !is_global && !has("static friend"),
            });
            self.put_at_end(open + 1, &code);
        }
        self.block(open, false)
    }

    fn block(&mut self, open: usize, is_switch: bool) -> usize {
        let inside = self.inside(open);
        let mut at = inside.start;
        while at < inside.end {
            at = self.statement(at, is_switch);
        }
        inside.end + 1
    }

    /// The body of an `if` or a loop, put in braces of its own that begin with `first`.
    fn body(&mut self, start: usize, first: &str) -> usize {
        self.put_before(start, &format!("{{ {first}"));
        let end = self.statement(start, false);
        self.put_at_end(end, "}");
        end
    }

    fn statement(&mut self, start: usize, is_in_switch: bool) -> usize {
        if self.depth >= MOST_NESTING {
            return self.tokens.len().max(start + 1);
        }
        self.depth += 1;
        let end = self.any_statement(start, is_in_switch);
        self.depth -= 1;
        end
    }

    fn any_statement(&mut self, start: usize, is_in_switch: bool) -> usize {
        let tokens = self.tokens;
        let is_label = tokens.is_name(start) && tokens.text(start + 1) == ":";
        match tokens.text(start) {
            "{" => self.block(start, false),
            "if" => {
                let end = self.body(tokens.skip(tokens.find(start, &["("])), "");
                if tokens.text(end) == "else" { self.body(end + 1, "") } else { end }
            }
            "switch" => self.block(tokens.skip(start + 1), true),
            "try" | "synchronized" => {
                let mut end = self.block(tokens.find(start, &["{"]), false);
                while is_one_of("catch finally", tokens.text(end)) {
                    end = self.block(tokens.find(end, &["{"]), false);
                }
                end
            }
            "case" | "default" => match tokens.find(start, &[":", "->"]) {
                arrow if tokens.text(arrow) == "->" => self.body(arrow + 1, ""),
                colon => colon + 1,
            },
            // Java's label belongs to its loop, while a `goto` must find its label outside ours.
            _ if is_label && !tokens.is_c_family && self.is_loop(start + 2) => {
                self.any_loop(start, start + 2)
            }
            _ if is_label => self.statement(start + 2, is_in_switch),
            _ if self.is_loop(start) => self.any_loop(start, start),
            _ => self.simple_statement(start, is_in_switch),
        }
    }

    fn is_loop(&self, at: usize) -> bool {
        let word = self.tokens.text(at);
        is_one_of("for while do", word) || self.tokens.loop_macros.iter().any(|it| it == word)
    }

    fn any_loop(&mut self, start: usize, keyword: usize) -> usize {
        let tokens = self.tokens;
        self.sites += 1;
        let site =
            Site { number: self.sites, line: tokens.line(keyword), function: &self.scope.function };
        let [before, first, after] = self.calls.around_loop(&site);
        self.put_before(start, &before);
        let end = if tokens.text(keyword) == "do" {
            tokens.find(self.body(keyword + 1, &first), &[";"]) + 1
        } else {
            self.body(tokens.skip(keyword + 1), &first)
        };
        self.put_at_end(end, &after);
        end
    }

    fn simple_statement(&mut self, start: usize, is_in_switch: bool) -> usize {
        let tokens = self.tokens;
        let stop = tokens.find(start, &["{", "=", ";"]);
        if tokens.text(stop) == "{" && self.is_record(start..stop) {
            let outer = std::mem::take(&mut self.scope);
            let end = self.record(start, stop, false, &mut Vec::new());
            self.scope = outer;
            return end;
        }
        let end = tokens.find(start, &[";"]);
        self.lambdas(start..end);
        self.scope.has_seen_goto |= tokens.text(start) == "goto";
        if end > start && !is_one_of("return break continue goto throw yield", tokens.text(start)) {
            let code = self.calls.after_statement(&Statement {
                tokens: start..end,
                line: tokens.line(start),
                function: &self.scope.function,
                may_be_jumped: is_in_switch || self.scope.has_seen_goto,
            });
            self.put_at_end(end + 1, &code);
        }
        end + 1
    }

    /// The bodies of functions that stand in an expression.
    fn lambdas(&mut self, range: Range<usize>) {
        let tokens = self.tokens;
        let mut at = range.start;
        while at < range.end {
            let holds_code = || tokens.texts(self.inside(at)).any(|it| it == ";");
            if tokens.text(at) != "{" || !holds_code() {
                at += 1;
            } else if tokens.is_c_family || tokens.before(at) == "->" {
                at = self.block(at, false);
            } else {
                let outer = std::mem::take(&mut self.scope);
                if tokens.before(at) == ")" && !is_one_of("case default", tokens.text(at + 1)) {
                    self.members(self.inside(at), false);
                }
                self.scope = outer;
                at = tokens.skip(at);
            }
        }
    }
}

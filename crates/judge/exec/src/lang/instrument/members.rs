//! The classes, functions and globals of a source.

use std::ops::Range;

use itertools::Itertools;

use super::calls::{Function, Record, Site};
use super::declaration::{self, Declaration, is_one_of};
use super::outline::Role;
use super::scope::Local;
use super::walk::Walk;

enum Member {
    Label,
    /// Each of these with the place of its `{`.
    Namespace(usize),
    Record(usize),
    Function(usize),
    Declaration,
}

impl Walk<'_> {
    pub(super) fn source(&mut self) {
        let tokens = self.tokens;
        for (nth, (name, lines)) in tokens.macros.iter().enumerate() {
            let number = tokens.len() + 1 + nth;
            self.outline.statement(number, lines.clone(), 0, "declaration", "");
            self.outline.silent(number, Role::Write, name);
            self.scope.add_macro(name);
        }
        // Java's classes see each other's.
        for start in
            (0..tokens.len()).filter(|&at| !tokens.is_c_family && tokens.text(at) == "static")
        {
            if let (Member::Declaration, end) = self.member_at(start) {
                self.scope.add_members(&Declaration::read(tokens, start..end - 1), true);
            }
        }
        self.members(0..tokens.len(), true);
    }

    /// Returns the declarations among them.
    pub(super) fn members(&mut self, range: Range<usize>, is_global: bool) -> Vec<Declaration> {
        let tokens = self.tokens;
        let mut members = Vec::new();
        let mut at = range.start;
        while at < range.end {
            let (member, end) = self.member_at(at);
            let declaration = match member {
                Member::Declaration => Declaration::read(tokens, at..end - 1),
                Member::Record(open) => self.declaration_of_record(at..end, open),
                _ => Declaration::default(),
            };
            // A method sees the fields that come after it too.
            self.scope.add_members(&declaration, is_global);
            members.push((member, at..end, declaration));
            at = end;
        }
        for (member, range, declaration) in &members {
            match *member {
                Member::Label => {}
                Member::Namespace(open) => {
                    let inner = self.nested(|walk| walk.members(tokens.inside(open), is_global));
                    inner.iter().flatten().for_each(|it| self.scope.add_members(it, is_global));
                }
                Member::Record(open) => self.record(range.clone(), open, is_global),
                Member::Function(open) => {
                    _ = self.nested(|walk| walk.function(range.start, open, is_global));
                }
                Member::Declaration => self.field_or_global(range.clone(), declaration, is_global),
            }
        }
        members.into_iter().map(|(_, _, declaration)| declaration).collect()
    }

    /// What begins at `start`, and where it ends.
    fn member_at(&self, start: usize) -> (Member, usize) {
        let tokens = self.tokens;
        if tokens.text(start + 1) == ":" {
            return (Member::Label, start + 2);
        }
        let stop = self.end_of_head(start);
        let has = |words| tokens.has_any(start..stop, words);
        if tokens.text(stop) == "{" {
            if has("namespace") || (has("extern") && !has("(")) {
                return (Member::Namespace(stop), tokens.skip(stop));
            }
            if self.is_record(start..stop) {
                return (Member::Record(stop), self.end_of_record(stop));
            }
            if has("(") || stop == start || tokens.before(stop) == "static" {
                return (Member::Function(stop), tokens.skip(stop));
            }
        }
        (Member::Declaration, tokens.find(stop, &[";"]) + 1)
    }

    /// The `{`, `=` or `;` that ends the head of a member.
    fn end_of_head(&self, start: usize) -> usize {
        let tokens = self.tokens;
        let mut stop = tokens.find(start, &["{", "=", ";"]);
        loop {
            let mut pairs = tokens.texts(start..stop).zip(tokens.texts(start + 1..stop));
            let has_initialisers = pairs.any(|pair| pair == (")", ":"));
            let goes_on = match tokens.text(stop) {
                "=" => tokens.has_any(start..stop, "operator"),
                "{" => has_initialisers && tokens.is_name(stop - 1),
                _ => false,
            };
            if !goes_on {
                return stop;
            }
            stop = tokens.find(tokens.skip(stop), &["{", "=", ";"]);
        }
    }

    /// It never runs, but a statement that reads it may owe its value to it.
    fn field_or_global(&mut self, range: Range<usize>, declaration: &Declaration, is_global: bool) {
        let number = self.begin_statement(range.clone(), "declaration");
        self.mentions(range.clone(), number);
        for variable in &declaration.variables {
            self.outline.silent(number, Role::Write, &variable.name);
        }
        if is_global {
            let code = self.calls.after_global(declaration);
            self.put_at_end(range.end, &code);
        }
    }

    pub(super) fn is_record(&self, head: Range<usize>) -> bool {
        let has = |words| self.tokens.has_any(head.clone(), words);
        let is_java_record = |at| self.tokens.text(at) == "record" && self.tokens.is_name(at + 1);
        (has("struct class union interface enum") && !has("(")) || head.clone().any(is_java_record)
    }

    pub(super) fn end_of_record(&self, open: usize) -> usize {
        let after = self.tokens.skip(open);
        if self.tokens.is_c_family { self.tokens.find(after, &[";"]) + 1 } else { after }
    }

    fn tag(&self, head: Range<usize>) -> Option<String> {
        let tag = head.skip(1).find(|&at| is_one_of("struct union class", self.tokens.before(at)));
        tag.map(|at| self.tokens.text(at).to_owned())
    }

    fn declaration_of_record(&self, range: Range<usize>, open: usize) -> Declaration {
        let tokens = self.tokens;
        Declaration {
            modifiers: tokens.texts(range.start..open).map(str::to_owned).collect(),
            type_name: self.tag(range.start..open).unwrap_or_else(|| format!("at{open}")),
            variables: declaration::declarators(tokens, tokens.skip(open)..range.end - 1),
        }
    }

    pub(super) fn record(&mut self, range: Range<usize>, open: usize, is_global: bool) {
        let inside = self.tokens.inside(open);
        let fields = self.nested(|walk| walk.members(inside, false)).unwrap_or_default();
        let declaration = self.declaration_of_record(range.clone(), open);
        let record = Record { tag: self.tag(range.start..open), fields, declaration };
        let code = self.calls.after_record(&record, is_global);
        if is_global {
            self.put_at_end(range.end, &code);
        }
    }

    fn function(&mut self, start: usize, open: usize, is_global: bool) {
        let tokens = self.tokens;
        let has = |words| tokens.has_any(start..open, words);
        if has("constexpr consteval") {
            return;
        }
        let names_it =
            |&at: &usize| tokens.text(at) == "(" && tokens.text(at.saturating_sub(2)) != "@";
        let list = (start..open).find(names_it);
        let name =
            list.map_or("-", |at| if has("operator") { "operator" } else { tokens.before(at) });
        self.place.function = name.to_owned();
        self.place.has_seen_goto = false;
        self.place.parent = 0;
        let parameters = list.map(|at| Declaration::parameters(tokens, at)).unwrap_or_default();
        self.function_body(
            start,
            open,
            &parameters,
            list.is_some(),
            !is_global && !has("static friend"),
        );
    }

    /// A lambda's too. One that `is_a_site` may be what runs once a turn.
    pub(super) fn function_body(
        &mut self,
        start: usize,
        open: usize,
        parameters: &[Declaration],
        is_a_site: bool,
        has_this: bool,
    ) {
        let tokens = self.tokens;
        let end = tokens.skip(open);
        let statement = self.begin_statement(open..open + 1, "function");
        self.place.parent = statement;
        self.place.block_end = end;
        let mut locals =
            parameters.iter().flat_map(|it| self.declare(it, start, statement, true)).collect_vec();
        // In Java nothing may come before the call of another constructor.
        if is_one_of("this super", tokens.text(open + 1)) && tokens.text(open + 2) == "(" {
            self.statements(tokens.find(open + 1, &[";"]) + 1..end - 1, false);
            return;
        }
        let mut last = String::new();
        if is_a_site {
            self.sites += 1;
            let this =
                Local { name: "this".to_owned(), from: statement - 1, until: end, has_value: true };
            locals.extend(has_this.then_some(this));
            let function = &self.place.function;
            let site = Site { number: self.sites, statement, line: tokens.line(open), function };
            let handed_over =
                self.handed_over(&locals, "; ").map(|it| it + ";").unwrap_or_default();
            let [first, after] =
                self.calls.around_function(&Function { site, parameters, has_this, handed_over });
            self.put_at_end(open + 1, &first);
            last = after;
        }
        self.statements(tokens.inside(open), false);
        self.put_before(end - 1, &last);
    }
}

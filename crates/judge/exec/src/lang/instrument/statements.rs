//! The statements of a function.

use std::ops::Range;

use itertools::Itertools;

use super::calls::Site;
use super::declaration::{Declaration, is_one_of};
use super::outline::Role;
use super::scope::Local;
use super::walk::Walk;

const JUMPS: &str = "return break continue goto throw yield";
const INPUT: &str = "cin scanf scanf_s nextInt nextToken readLine nval parseInt";
const OUTPUT: &str = "cout printf puts print println";

impl Walk<'_> {
    pub(super) fn statements(&mut self, range: Range<usize>, is_in_switch: bool) {
        self.place.block_end = range.end;
        let mut at = range.start;
        while at < range.end {
            at = self.statement(at, is_in_switch);
        }
    }

    fn block(&mut self, open: usize, is_switch: bool) -> usize {
        let inside = self.tokens.inside(open);
        self.nested(|walk| walk.statements(inside, is_switch));
        self.tokens.skip(open)
    }

    /// The body of the statement `parent`, put in braces of its own that begin with `first`.
    fn body(&mut self, start: usize, parent: usize, first: &str) -> usize {
        self.put_before(start, &format!("{{ {first}"));
        let end = self.nested(|walk| {
            walk.place.parent = parent;
            walk.statement(start, false)
        });
        let end = end.unwrap_or(self.tokens.len().max(start + 1));
        self.put_at_end(end, "}");
        end
    }

    fn statement(&mut self, start: usize, is_in_switch: bool) -> usize {
        let tokens = self.tokens;
        let is_label = tokens.is_name(start) && tokens.text(start + 1) == ":";
        match tokens.text(start) {
            "{" => self.block(start, false),
            "if" => {
                let open = tokens.find(start, &["("]);
                let number = self.branching(start, open);
                let end = self.body(tokens.skip(open), number, "");
                if tokens.text(end) == "else" { self.body(end + 1, number, "") } else { end }
            }
            "switch" => {
                let number = self.branching(start, start + 1);
                let parent = std::mem::replace(&mut self.place.parent, number);
                let end = self.block(tokens.skip(start + 1), true);
                self.place.parent = parent;
                end
            }
            "try" | "synchronized" => {
                let mut end = self.block(tokens.find(start, &["{"]), false);
                while is_one_of("catch finally", tokens.text(end)) {
                    end = self.block(tokens.find(end, &["{"]), false);
                }
                end
            }
            "case" | "default" => match tokens.find(start, &[":", "->"]) {
                arrow if tokens.text(arrow) == "->" => self.body(arrow + 1, self.place.parent, ""),
                colon => colon + 1,
            },
            // Java's label belongs to its loop, while a `goto` must find its label outside ours.
            _ if is_label && !tokens.is_c_family && self.is_loop(start + 2) => {
                self.any_loop(start, start + 2)
            }
            _ if is_label && tokens.is_c_family => start + 2,
            _ if is_label => self.body(start + 2, self.place.parent, ""),
            _ if self.is_loop(start) => self.any_loop(start, start),
            _ => self.simple_statement(start, is_in_switch),
        }
    }

    /// The head of an `if` or a `switch`, whose bracket is at `open`. Returns its number.
    fn branching(&mut self, start: usize, open: usize) -> usize {
        let number = self.begin_statement(start..self.tokens.skip(open), "if");
        self.put_before(start, &(self.calls.at(number) + ";"));
        match self.tokens.text(start) {
            "if" => self.condition(self.tokens.inside(open), number),
            _ => _ = self.expressions(self.tokens.inside(open), number),
        }
        number
    }

    fn condition(&mut self, range: Range<usize>, statement: usize) {
        // Whether anything must go before it is known only at its end.
        let place = self.edits.reserve(self.tokens.span(range.start).start);
        let locals = match self.declares(range.clone()) {
            true => self.declarations_or_expressions(range.clone(), statement).1,
            false => self.expressions(range.clone(), statement),
        };
        if let Some(calls) = self.handed_over(&locals, " & ") {
            let [before, after] = self.calls.after_condition(&calls);
            self.edits.fill(place, before);
            self.put_at_end(range.end, &after);
        }
    }

    /// Whether a condition is as `Santa *it = next()` is, and not as `santa.out && stunned`.
    fn declares(&self, condition: Range<usize>) -> bool {
        let first = Declaration::read(self.tokens, condition).variables.into_iter().next();
        first.is_some_and(|it| !it.value.is_empty() && self.tokens.text(it.value.start) == "=")
    }

    pub(super) fn handed_over(&self, locals: &[Local], gap: &str) -> Option<String> {
        let calls = locals.iter().filter_map(|it| self.calls.hand_over(it)).unique().join(gap);
        (!calls.is_empty()).then_some(calls)
    }

    fn is_loop(&self, at: usize) -> bool {
        let word = self.tokens.text(at);
        is_one_of("for while do", word) || self.tokens.loop_macros.iter().any(|it| it == word)
    }

    fn any_loop(&mut self, start: usize, keyword: usize) -> usize {
        let end = self.nested(|walk| walk.loop_in_its_scope(start, keyword));
        end.unwrap_or(self.tokens.len().max(start + 1))
    }

    fn loop_in_its_scope(&mut self, start: usize, keyword: usize) -> usize {
        let tokens = self.tokens;
        let is_do = tokens.text(keyword) == "do";
        let end = tokens.end_of_statement(keyword);
        let open = if is_do {
            tokens.find(tokens.end_of_statement(keyword + 1), &["("])
        } else {
            keyword + 1
        };
        let statement = self.begin_statement(open - 1..tokens.skip(open), "loop");
        self.sites += 1;
        self.place.block_end = end;
        let site = Site {
            number: self.sites,
            statement,
            line: tokens.line(keyword),
            function: &self.place.function,
        };
        let [before, lap, after] = self.calls.around_loop(&site);
        let at = self.calls.at(statement);
        self.put_before(start, &format!("{before} {at};"));

        let locals = self.loop_head(open, statement);
        let handed_over = self.handed_over(&locals, "; ").map(|it| it + ";").unwrap_or_default();
        let first = format!("{handed_over} {at}; {lap}");
        let end = match is_do {
            true => tokens.find(self.body(keyword + 1, statement, &first), &[";"]) + 1,
            false => self.body(tokens.skip(open), statement, &first),
        };
        self.put_at_end(end, &after);
        end
    }

    /// What a loop does between its laps is told from its body by a call of `at`. Returns the locals
    /// that it declares.
    fn loop_head(&mut self, open: usize, statement: usize) -> Vec<Local> {
        let tokens = self.tokens;
        let Range { start, end } = tokens.inside(open);
        let at = self.calls.at(statement);
        let first = tokens.find(start, &[";"]);
        match tokens.before(open) {
            "while" if start + 1 == end && is_one_of("true 1", tokens.text(start)) => Vec::new(),
            "while" if self.declares(start..end) => {
                self.declarations_or_expressions(start..end, statement).1
            }
            "while" if start < end => {
                self.put_before(start, &format!("{at} && ("));
                self.condition(start..end, statement);
                self.put_at_end(end, ")");
                Vec::new()
            }
            "for" if first < end => {
                let second = tokens.find(first + 1, &[";"]).min(end);
                let declared = self.declarations_or_expressions(start..first, statement).1;
                self.condition(first + 1..second, statement);
                self.put_before(second + 1, &(at + if second + 1 < end { "," } else { "" }));
                let counted = self.expressions(second + 1..end, statement);
                if let Some(calls) = self.handed_over(&counted, ", ") {
                    self.put_at_end(end, &format!(", {calls}"));
                }
                declared
            }
            "for" => {
                let colon = tokens.find(start, &[":"]);
                self.expressions(colon + 1..end, statement);
                self.declare(&Declaration::read(tokens, start..colon), start, statement, true)
            }
            _ => {
                self.mentions(open - 1..end, statement);
                Vec::new()
            }
        }
    }

    fn simple_statement(&mut self, start: usize, is_in_switch: bool) -> usize {
        let tokens = self.tokens;
        let stop = tokens.find(start, &["{", "=", ";"]);
        if tokens.text(stop) == "{" && self.is_record(start..stop) {
            let end = self.end_of_record(stop);
            self.record(start..end, stop, false);
            return end;
        }
        let end = tokens.find(start, &[";"]);
        if end == start {
            return end + 1;
        }
        self.place.has_seen_goto |= tokens.text(start) == "goto";
        // The lines of a function in it are statements of their own.
        let head = start..(start..end).find(|&at| tokens.holds_code(at)).unwrap_or(end) + 1;
        let is_jump = is_one_of(JUMPS, tokens.text(start));
        let kinds = [(OUTPUT, "print"), (INPUT, "input"), ("exit", "jump")];
        let kind = kinds.iter().find(|(words, _)| tokens.has_any(head.clone(), words));
        let kind = kind.map_or(if is_jump { "jump" } else { "plain" }, |(_, kind)| kind);
        let number = self.begin_statement(head, kind);

        self.put_before(start, &(self.calls.at(number) + ";"));
        let (declaration, locals) = self.declarations_or_expressions(start..end, number);
        if !is_jump {
            let mut code = self.handed_over(&locals, "; ").map(|it| it + ";").unwrap_or_default();
            if !is_in_switch && !self.place.has_seen_goto {
                code += &self.calls.after_local(&declaration);
            }
            self.put_at_end(end + 1, &code);
        }
        end + 1
    }

    /// Returns what it declares, and the locals to which it surely gives a value.
    fn declarations_or_expressions(
        &mut self,
        range: Range<usize>,
        statement: usize,
    ) -> (Declaration, Vec<Local>) {
        let declaration = Declaration::read(self.tokens, range.clone());
        // `a * b` looks like one.
        let is_a_product =
            self.scope.find(&declaration.type_name).is_some_and(|it| !it.is_constant)
                && !declaration.has("struct")
                && !self.tokens.is_name(range.start + 1);
        if declaration.variables.is_empty() || is_a_product {
            return (Declaration::default(), self.expressions(range, statement));
        }
        let mut locals = Vec::new();
        for variable in &declaration.variables {
            let one = Declaration { variables: vec![variable.clone()], ..declaration.clone() };
            self.mentions(variable.sizes.clone(), statement);
            if declaration.has("static") || declaration.has("constexpr") {
                self.mentions(variable.value.clone(), statement);
            } else {
                locals.extend(self.expressions(variable.value.clone(), statement));
            }
            locals.extend(self.declare(&one, range.start, statement, !variable.value.is_empty()));
        }
        (declaration, locals)
    }

    /// Brings its variables into sight, from the token `start` on. Returns them if they have a value.
    pub(super) fn declare(
        &mut self,
        declaration: &Declaration,
        start: usize,
        statement: usize,
        has_value: bool,
    ) -> Vec<Local> {
        let mut locals = Vec::new();
        for variable in declaration.variables.iter().filter(|_| !declaration.has("typedef")) {
            let from = statement.min(start + 1);
            let local =
                Local { name: variable.name.clone(), from, until: self.place.block_end, has_value };
            let is_constant = declaration.is_constant(variable) || declaration.has("register");
            let name = self.scope.add_local(&self.place.function, local.clone(), is_constant);
            let role = if variable.is_a_link { Role::Bind } else { Role::Write };
            self.outline.silent(statement, role, &name);
            locals.extend(has_value.then_some(local));
        }
        locals
    }
}

//! The calls of `runtime/gridsim/Probe.java`. It finds fields by reflection, and is handed each local
//! variable whenever a statement has set it.

use itertools::Itertools;

use crate::lang::instrument::{
    Declaration, Function, ProbeCalls, Record, Site, Statement, Tokens, is_one_of, probe_edits,
};

pub(crate) fn instrument(code: &[u8]) -> Vec<u8> {
    let tokens = Tokens::new(code, false);
    probe_edits(&tokens, &mut JavaCalls { tokens: &tokens, locals: Vec::new() }).apply(code)
}

struct JavaCalls<'a> {
    tokens: &'a Tokens,
    /// Each with its function. Its place here is its number.
    locals: Vec<(String, String)>,
}

impl JavaCalls<'_> {
    fn number(&self, function: &str, name: &str) -> Option<usize> {
        self.locals.iter().position(|(owner, local)| owner == function && local == name)
    }

    fn declare(&mut self, function: &str, name: &str) {
        if self.number(function, name).is_none() {
            self.locals.push((function.to_owned(), name.to_owned()));
        }
    }

    fn keep<'a>(&self, function: &str, names: impl Iterator<Item = &'a str>) -> String {
        let keep = |name| {
            let number = self.number(function, name)?;
            Some(format!(r#"gridsim.Probe.keep({number}, "{function}", "{name}", {name});"#))
        };
        names.unique().filter_map(keep).join(" ")
    }

    /// The plain names that the statement sets. One with braces may set names of an inner scope.
    fn assigned(&self, statement: &Statement) -> Vec<&str> {
        let tokens = self.tokens;
        let is_set = |&at: &usize| {
            let next = tokens.text(at + 1);
            let is_counted = is_one_of("++ --", tokens.before(at)) && !is_one_of("[ .", next);
            tokens.before(at) != "."
                && (is_counted || is_one_of("= += -= *= /= %= ^= |= &= ++ --", next))
        };
        let head = statement.tokens.clone().take_while(|&at| !is_one_of("{ -> ?", tokens.text(at)));
        head.filter(is_set).map(|at| tokens.text(at)).collect()
    }
}

impl ProbeCalls for JavaCalls<'_> {
    fn function_start(&mut self, function: &Function) -> String {
        let Site { number, function: name, .. } = function.site;
        let parameters = function.parameters.iter().flat_map(|it| &it.variables);
        let locals =
            parameters.map(|it| it.name.as_str()).chain(function.has_this.then_some("this"));
        locals.clone().for_each(|local| self.declare(name, local));
        format!(r#"{} gridsim.Probe.lap({number}, "{name}");"#, self.keep(name, locals))
    }

    fn around_loop(&mut self, Site { number, line, function }: &Site) -> [String; 3] {
        [
            format!("{{ gridsim.Probe.enter({number}, {line}); try {{"),
            format!(
                r#"gridsim.Probe.step({line}, "{function}"); gridsim.Probe.lap({number}, "{function}");"#
            ),
            format!("}} finally {{ gridsim.Probe.leave({number}); }} }}"),
        ]
    }

    fn after_statement(&mut self, statement: &Statement) -> String {
        let Statement { line, function, .. } = statement;
        let declared = Declaration::read(self.tokens, statement.tokens.clone()).variables;
        declared.iter().for_each(|local| self.declare(function, &local.name));
        let with_values = declared.iter().filter(|it| it.has_value).map(|it| it.name.as_str());
        let kept = self.keep(function, with_values.chain(self.assigned(statement)));
        format!(r#"{kept} gridsim.Probe.step({line}, "{function}");"#)
    }

    fn after_global(&mut self, _: &Declaration) -> String {
        String::new()
    }

    fn after_record(&mut self, _: &Record, _: bool) -> String {
        String::new()
    }
}

//! The calls of `runtime/gridsim/Probe.java`. It finds fields by reflection, and is handed each local
//! variable whenever that has been set.

use crate::lang::instrument::{
    Detail, Function, Instrumented, Local, ProbeCalls, Site, Tokens, instrumented,
};

pub(crate) fn instrument(code: &[u8], detail: Detail) -> Instrumented {
    instrumented(code, &Tokens::new(code, false), detail, &mut JavaCalls)
}

struct JavaCalls;

impl ProbeCalls for JavaCalls {
    fn around_function(&mut self, function: &Function) -> [String; 2] {
        let Function { site: Site { number, statement, .. }, handed_over, .. } = function;
        let this = if function.has_this { "this" } else { "null" };
        [
            format!(
                "gridsim.Probe.call({statement}, {this}); try {{ {handed_over} gridsim.Probe.lap({number});"
            ),
            "} finally { gridsim.Probe.back(); }".to_owned(),
        ]
    }

    fn around_loop(&mut self, Site { number, statement, line, function }: &Site) -> [String; 3] {
        [
            format!(r#"{{ gridsim.Probe.enter({number}, {line}, "{function}"); try {{"#),
            format!("gridsim.Probe.lap({number});"),
            format!("}} finally {{ gridsim.Probe.leave({number}, {statement}); }} }}"),
        ]
    }

    fn at(&self, statement: usize) -> String {
        format!("gridsim.Probe.at({statement})")
    }

    fn around_expression(&self, number: usize, with_value: bool) -> [String; 2] {
        let name = if with_value { "value" } else { "place" };
        [format!("gridsim.Steps.{name}("), format!(", {number})")]
    }

    fn hand_over(&self, Local { name, from, until, .. }: &Local) -> Option<String> {
        Some(format!(r#"gridsim.Probe.keep("{name}", {from}, {until}, {name})"#))
    }

    fn after_condition(&self, calls: &str) -> [String; 2] {
        ["gridsim.Probe.first(".to_owned(), format!(", {calls})")]
    }
}

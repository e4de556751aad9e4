//! The calls of `runtime/probe/probe.h`. A variable is made known where it is declared, until its
//! scope ends. C++ finds how to write a value by its type; for C, each struct gets a function here.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::language::Kind;
use crate::editing::{Edits, as_text};
use crate::lang::instrument::{
    Declaration, Detail, Function, Instrumented, ProbeCalls, Record, Site, Tokens, Variable,
    instrumented, is_one_of,
};
use crate::pattern::regex;

/// Returns the copy, and a line that must come before `probe.hpp`.
pub(crate) fn instrument(code: &[u8], kind: Kind, detail: Detail) -> (Instrumented, String) {
    let code = with_our_allocator(code);
    let tokens = Tokens::new(&code, true);
    let mut calls = CCalls {
        is_c: kind == Kind::C,
        detail,
        names: 0,
        fields: BTreeSet::new(),
        writers: HashMap::new(),
    };
    let copy = instrumented(&code, &tokens, detail, &mut calls);
    let fields = calls.fields.iter().map(|name| format!("EACH({name})")).join(" ");
    (copy, format!("#define GRIDSIM_FIELDS(EACH) {fields}\n"))
}

/// So that the probe knows how far a pointer may be followed.
fn with_our_allocator(code: &[u8]) -> Vec<u8> {
    let text = as_text(code);
    let mut edits = Edits::default();
    if regex(r"\b(?:malloc|calloc|realloc)\s*\(").is_match(&text) {
        for found in regex(r"(?:\bstd::|\b)(?:malloc|calloc|realloc|free)\b").find_iter(&text) {
            // `free` is a common name, and <malloc.h> a header.
            if text[found.end()..].trim_start().starts_with('(') {
                let name = found.as_str().trim_start_matches("std::");
                edits.replace(found.range(), format!("gridsim_{name}"));
            }
        }
    }
    edits.apply(code)
}

struct CCalls {
    is_c: bool,
    detail: Detail,
    /// How many names have been made up.
    names: usize,
    fields: BTreeSet<String>,
    /// For C: by each name of a struct, the function that writes it.
    writers: HashMap<String, String>,
}

impl CCalls {
    fn new_name(&mut self) -> String {
        self.names += 1;
        format!("gridsim_{}", self.names)
    }

    /// The arguments that describe each variable that can change, which lies at `owner` and its name.
    fn described(&self, declaration: &Declaration, owner: &str) -> Vec<String> {
        let is_left_out = ["const", "constexpr", "typedef"].iter().any(|it| declaration.has(it))
            || is_one_of("void FILE", &declaration.type_name);
        let describe = |Variable { name, levels, .. }: &Variable| {
            let parts =
                (0..=levels.len()).map(|level| format!("{owner}{name}{}", "[0]".repeat(level)));
            let parts = parts.collect_vec();
            let by_type = || format!("GRIDSIM_WRITER({})", parts[levels.len()]);
            let writer = self.writers.get(&declaration.type_name).cloned().unwrap_or_else(by_type);
            let sizes = parts.iter().map(|part| format!("sizeof({part})")).join(", ");
            format!(r#""{name}", (gridsim_address)&{owner}{name}, {writer}, "{levels}", {sizes}"#)
        };
        let variables = declaration.variables.iter().filter(|it| !is_left_out && !it.is_bit_field);
        variables.map(describe).collect()
    }

    fn keep_local(&mut self, arguments: &str) -> String {
        if self.detail == Detail::Globals {
            return String::new();
        }
        format!("GRIDSIM_UNTIL(gridsim_drop) {} = gridsim_keep({arguments});", self.new_name())
    }

    fn keep_locals(&mut self, declaration: &Declaration) -> String {
        self.described(declaration, "").iter().map(|it| self.keep_local(it)).join(" ")
    }

    fn struct_writer(&mut self, Record { tag, fields, declaration }: &Record) -> String {
        let keyword = if declaration.has("union") { "union" } else { "struct" };
        let by_variable = |it: &Variable| match declaration.has("typedef") {
            true => format!("__typeof__((*({} *)0){})", it.name, "[0]".repeat(it.levels.len())),
            false => format!("__typeof__({}{})", it.name, "[0]".repeat(it.levels.len())),
        };
        let by_tag = tag.as_ref().map(|tag| format!("{keyword} {tag}"));
        let Some(struct_type) = by_tag.or(declaration.variables.first().map(by_variable)) else {
            return String::new();
        };
        let writer = self.new_name();
        self.writers.insert(declaration.type_name.clone(), writer.clone());
        self.note_aliases(declaration);
        let fields = fields.iter().flat_map(|field| self.described(field, "gridsim_it->"));
        let fields = fields.map(|arguments| format!("gridsim_field({arguments});")).join(" ");
        format!(
            "static void {writer}(gridsim_address gridsim_at) {{ const {struct_type} *gridsim_it = \
             gridsim_at; if (gridsim_open_record()) {{ {fields} gridsim_close(); }} }}"
        )
    }

    fn note_aliases(&mut self, declaration: &Declaration) {
        let Some(writer) = self.writers.get(&declaration.type_name).cloned() else { return };
        let aliases = declaration.variables.iter().filter(|_| declaration.has("typedef"));
        let aliases = aliases.filter(|alias| alias.levels.is_empty());
        self.writers.extend(aliases.map(|alias| (alias.name.clone(), writer.clone())));
    }
}

impl ProbeCalls for CCalls {
    fn around_function(&mut self, function: &Function) -> [String; 2] {
        let Site { number, statement, .. } = function.site;
        let call =
            format!("GRIDSIM_UNTIL(gridsim_back) {} = gridsim_call({statement});", self.new_name());
        let this = r#""this", this, GRIDSIM_WRITER(*this), ">", sizeof(*this), sizeof(*this)"#;
        let mut code = if function.has_this { self.keep_local(this) } else { String::new() };
        // What a pointer leads to is known by its owner's name.
        let is_plain = |it: &&Declaration| it.variables.iter().all(|it| it.levels.is_empty());
        code.extend(function.parameters.iter().filter(is_plain).map(|it| self.keep_locals(it)));
        [format!("{call} {code} gridsim_lap({number});"), String::new()]
    }

    fn around_loop(&mut self, Site { number, line, function, .. }: &Site) -> [String; 3] {
        let guard = format!("GRIDSIM_UNTIL(gridsim_leave) {}", self.new_name());
        [
            format!(r#"{{ {guard} = gridsim_enter({number}, {line}, "{function}");"#),
            format!("gridsim_lap({number});"),
            "}".to_owned(),
        ]
    }

    fn at(&self, statement: usize) -> String {
        format!("gridsim_statement({statement})")
    }

    fn around_expression(&self, number: usize, with_value: bool) -> [String; 2] {
        let name = if with_value { "VALUE" } else { "PLACE" };
        [format!("GRIDSIM_{name}({number},"), ")".to_owned()]
    }

    fn after_local(&mut self, declaration: &Declaration) -> String {
        self.keep_locals(declaration)
    }

    fn after_global(&mut self, declaration: &Declaration) -> String {
        self.note_aliases(declaration);
        let calls = self.described(declaration, "");
        if calls.is_empty() {
            return String::new();
        }
        let calls = calls.iter().map(|arguments| format!("gridsim_keep({arguments});")).join(" ");
        format!("GRIDSIM_AT_START {}(void) {{ {calls} }}", self.new_name())
    }

    fn after_record(&mut self, record: &Record, is_global: bool) -> String {
        let fields = record.fields.iter().filter(|it| !it.has("typedef") && !it.has("static"));
        self.fields.extend(fields.flat_map(|it| &it.variables).map(|it| it.name.clone()));
        if !is_global {
            return String::new();
        }
        let has_writer = self.is_c && !record.declaration.has("enum");
        let writer = if has_writer { self.struct_writer(record) } else { String::new() };
        writer + &self.after_global(&record.declaration)
    }
}

//! Which integer variables a condition can read at some place in a program.

use std::iter::successors;

use itertools::Itertools;
use tree_sitter::Node;

use super::edits::is_function;
use super::syntax::children;
use crate::mutants::language::Language;

/// Those declared earlier in the blocks, loops and functions around `node`.
pub(super) fn integer_variables<'a>(
    node: Node,
    source: &'a str,
    language: Language,
) -> Vec<&'a str> {
    let around = successors(Some(node), Node::parent).collect_vec();
    // Outside its functions, C++ or Java runs before any input is read.
    if language != Language::Python && !around.iter().copied().any(is_function) {
        return Vec::new();
    }
    let earlier =
        around.iter().flat_map(|node| successors(node.prev_sibling(), Node::prev_sibling));
    let names = match language {
        Language::Python => {
            let counters = around.iter().filter_map(|&block| range_counter(block, source));
            earlier.flat_map(|node| bound(node, source)).chain(counters).collect_vec()
        }
        Language::Cpp | Language::Java => earlier.flat_map(|node| declared(node, source)).collect(),
    };
    let plain = names.into_iter().filter(|name| name.kind() == "identifier");
    plain.map(|name| &source[name.byte_range()]).filter(|name| can_vary(name)).unique().collect()
}

/// Not `_`, nor a constant such as `BLUE`. A single capital is a number from the input.
fn can_vary(name: &str) -> bool {
    name != "_" && (name.len() == 1 || name.contains(char::is_lowercase))
}

fn is_of_type_int(node: Node, source: &str) -> bool {
    node.child_by_field_name("type").is_some_and(|kind| &source[kind.byte_range()] == "int")
}

/// The `int`s that a piece of C++ or Java declares and gives a value.
fn declared<'tree>(node: Node<'tree>, source: &str) -> Vec<Node<'tree>> {
    match node.kind() {
        "function_declarator" | "parameter_list" | "formal_parameters" => {
            children(node).into_iter().flat_map(|child| declared(child, source)).collect()
        }
        _ if !is_of_type_int(node, source) => Vec::new(),
        "parameter_declaration" | "formal_parameter" => children(node),
        "declaration" | "field_declaration" | "local_variable_declaration" => {
            let starts_as_zero = node
                .parent()
                .is_some_and(|parent| matches!(parent.kind(), "translation_unit" | "class_body"));
            node.children_by_field_name("declarator", &mut node.walk())
                .filter(|one| starts_as_zero || one.child_by_field_name("value").is_some())
                .map(|one| one.child(0).filter(|_| one.kind() != "array_declarator").unwrap_or(one))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The names that a piece of Python binds to integers. The fixtures unpack nothing else, and a
/// wrong guess only makes a condition that never holds.
fn bound<'tree>(node: Node<'tree>, source: &str) -> Vec<Node<'tree>> {
    let sides = node.child_by_field_name("left").zip(node.child_by_field_name("right"));
    match (node.kind(), sides) {
        ("parameters" | "expression_statement", _) => {
            children(node).into_iter().flat_map(|child| bound(child, source)).collect()
        }
        ("typed_parameter", _) if is_of_type_int(node, source) => children(node),
        ("assignment", Some((left, _))) if left.kind() == "pattern_list" => children(left),
        ("assignment", Some((left, right))) if right.kind() == "integer" => vec![left],
        _ => Vec::new(),
    }
}

/// The `i` of Python's `for i in range(...): block`.
fn range_counter<'tree>(block: Node<'tree>, source: &str) -> Option<Node<'tree>> {
    let owner = block.parent().filter(|_| block.kind() == "block")?;
    let values = owner.child_by_field_name("right")?;
    owner.child_by_field_name("left").filter(|_| source[values.byte_range()].starts_with("range("))
}

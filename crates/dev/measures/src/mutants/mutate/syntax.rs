//! A source's syntax tree.

use std::iter;

use tree_sitter::{Node, Parser, Tree};

use crate::mutants::language::Language;

pub(super) fn parse(source: &str, language: Language) -> Tree {
    let grammar = match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammar suits this tree-sitter");
    parser.parse(source, None).expect("the parser has a language")
}

pub(super) fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).collect()
}

pub(super) fn descendants(node: Node) -> Vec<Node> {
    iter::once(node).chain(children(node).into_iter().flat_map(descendants)).collect()
}

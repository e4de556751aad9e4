//! The edits that can be made at a node. The three grammars' names for nodes do not clash.

use tree_sitter::Node;

use super::syntax::children;

pub(super) struct Edit<'tree> {
    /// A whole expression or statement, so that a condition can choose between old and new.
    pub(super) node: Node<'tree>,
    /// `None` drops the statement.
    pub(super) replacement: Option<String>,
}

pub(super) fn swapped_operators<'tree>(node: Node<'tree>, source: &str) -> Vec<Edit<'tree>> {
    let swaps = match node.kind() {
        "unary_expression" | "unary_operator" | "not_operator" => unary_swaps,
        "assignment_expression" | "augmented_assignment" | "update_expression" => update_swaps,
        "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator" => {
            binary_swaps
        }
        _ => return Vec::new(),
    };
    let node_or_statement =
        node.parent().filter(|parent| parent.kind() == "expression_statement").unwrap_or(node);
    let swapped = |operator: Node| {
        let before = &source[node_or_statement.start_byte()..operator.start_byte()];
        let after = &source[operator.end_byte()..node_or_statement.end_byte()];
        swaps(operator.kind()).iter().map(move |new| Edit {
            node: node_or_statement,
            replacement: Some([before, new, after].concat()),
        })
    };
    children(node).into_iter().flat_map(swapped).collect()
}

fn unary_swaps(operator: &str) -> &'static [&'static str] {
    match operator {
        "-" | "!" | "not" => &[""],
        _ => &[],
    }
}

fn update_swaps(operator: &str) -> &'static [&'static str] {
    match operator {
        "+=" => &["-=", "="],
        "-=" => &["+=", "="],
        "^=" => &["|=", "="],
        "++" => &["--"],
        "--" => &["++"],
        _ => &[],
    }
}

fn binary_swaps(operator: &str) -> &'static [&'static str] {
    match operator {
        "+" => &["-", "*"],
        "-" | "*" => &["+"],
        "/" | "//" | "**" => &["*"],
        "%" => &["-"],
        "<" => &["<=", ">"],
        "<=" => &["<", "=="],
        ">" => &[">=", "<"],
        ">=" => &[">", "=="],
        "==" => &["!=", "<=", ">="],
        "!=" => &["==", "<", ">"],
        "&&" => &["||"],
        "||" => &["&&"],
        "and" => &["or"],
        "or" => &["and"],
        "in" => &["not in"],
        "not in" => &["in"],
        _ => &[],
    }
}

pub(super) fn changed_constants<'tree>(node: Node<'tree>, source: &str) -> Vec<Edit<'tree>> {
    let text = &source[node.byte_range()];
    let others = match (node.kind(), text, text.parse::<i64>()) {
        ("integer" | "number_literal" | "decimal_integer_literal", _, Ok(number)) => {
            vec![(number - 1).to_string(), (number + 1).to_string()]
        }
        ("true", "true", _) => vec!["false".to_owned()],
        ("true", "True", _) => vec!["False".to_owned()],
        ("false", "false", _) => vec!["true".to_owned()],
        ("false", "False", _) => vec!["True".to_owned()],
        _ => Vec::new(),
    };
    others.into_iter().map(|other| Edit { node, replacement: Some(other) }).collect()
}

pub(super) fn dropped_statements<'tree>(node: Node<'tree>, _source: &str) -> Vec<Edit<'tree>> {
    let can_go = match node.kind() {
        "expression_statement" | "delete_statement" => true,
        "break_statement" | "continue_statement" => true,
        "if_statement" => node.child_by_field_name("alternative").is_none(),
        // Running off the end of a function is undefined in C++, and does not compile in Java.
        "return_statement" => !ends_function(node),
        _ => false,
    };
    can_go.then_some(Edit { node, replacement: None }).into_iter().collect()
}

fn ends_function(statement: Node) -> bool {
    let owner = statement.parent().and_then(|block| block.parent());
    statement.next_named_sibling().is_none() && owner.is_some_and(is_function)
}

pub(super) fn is_function(node: Node) -> bool {
    matches!(node.kind(), "function_definition" | "method_declaration" | "constructor_declaration")
}

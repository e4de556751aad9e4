//! Reads the variables that a statement, a member or a parameter declares.

use std::ops::Range;

use super::tokens::Tokens;

const MODIFIERS: &str = "static const constexpr final inline volatile mutable thread_local public \
                         private protected transient struct enum union class typename";
/// What begins so declares nothing, or nothing whose address can be taken.
const NO_VARIABLE: &str = "return delete goto throw using new else assert friend template extern \
                           break continue yield register import package operator sizeof \
                           namespace co_return not";
const BASIC_TYPES: &str = "int long short char bool void unsigned signed float double const struct";

pub(crate) fn is_one_of(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    pub(crate) name: String,
    /// A `[` for each array and a `*` for each pointer, from the variable to its elements.
    pub(crate) levels: String,
    /// Whether it is a reference or a pointer.
    pub(crate) is_a_link: bool,
    /// The tokens of its array sizes, and of its first value.
    pub(crate) sizes: Range<usize>,
    pub(crate) value: Range<usize>,
    pub(crate) is_bit_field: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Declaration {
    pub(crate) modifiers: Vec<String>,
    /// The last word of the type.
    pub(crate) type_name: String,
    pub(crate) variables: Vec<Variable>,
}

impl Declaration {
    /// It has no variables if `range` is no declaration.
    pub(crate) fn read(tokens: &Tokens, range: Range<usize>) -> Self {
        let mut declaration = Self::default();
        if let Some(bindings) = Self::of_bindings(tokens, range.clone()) {
            return bindings;
        }
        let mut has_type = false;
        let mut at = range.start;
        while at < range.end && !(has_type && starts_a_declarator(tokens, at, range.end)) {
            match tokens.text(at) {
                word if is_one_of(NO_VARIABLE, word) => return Self::default(),
                word if is_one_of(MODIFIERS, word) || word == "typedef" => {
                    declaration.modifiers.push(word.to_owned());
                }
                word if tokens.is_name(at) => {
                    declaration.type_name = word.to_owned();
                    has_type = true;
                }
                "::" | "." => has_type = false,
                "[" if tokens.text(at + 1) == "]" => at += 1,
                "<" => match tokens.skip_type_arguments(at) {
                    Some(end) => at = end - 1,
                    None => return Self::default(),
                },
                _ => return Self::default(),
            }
            at += 1;
        }
        declaration.variables = declarators(tokens, at..range.end);
        declaration
    }

    /// As in `auto &[row, col] = cell`. The first is said to have the whole value.
    fn of_bindings(tokens: &Tokens, range: Range<usize>) -> Option<Self> {
        let open = range.clone().find(|&at| !is_one_of("const auto & &&", tokens.text(at)))?;
        if tokens.text(open) != "[" || !tokens.has_any(range.start..open, "auto") {
            return None;
        }
        let mut variables = declarators(tokens, tokens.inside(open));
        variables.iter_mut().for_each(|it| it.is_a_link = tokens.before(open) != "auto");
        variables.first_mut()?.value = tokens.skip(open)..range.end;
        Some(Self { modifiers: Vec::new(), type_name: "auto".to_owned(), variables })
    }

    /// Whether a compiler may take this variable of it for a number that is known beforehand.
    pub(crate) fn is_constant(&self, variable: &Variable) -> bool {
        let is_a_number =
            is_one_of("int long short char bool byte boolean unsigned", &self.type_name);
        let is_fixed = self.has("const") || self.has("final");
        self.has("constexpr") || (is_fixed && is_a_number && !variable.is_a_link)
    }

    /// Each of those in the brackets that open at `open`.
    pub(crate) fn parameters(tokens: &Tokens, open: usize) -> Vec<Self> {
        let parts = split(tokens, tokens.inside(open));
        parts.into_iter().map(|part| Self::read(tokens, part)).collect()
    }

    pub(crate) fn has(&self, modifier: &str) -> bool {
        self.modifiers.iter().any(|it| it == modifier)
    }
}

fn starts_a_declarator(tokens: &Tokens, at: usize, end: usize) -> bool {
    let is_last_word =
        at + 1 == end || ["=", ",", "(", "{", "[", ":"].contains(&tokens.text(at + 1));
    ["*", "&", "&&"].contains(&tokens.text(at)) || (tokens.is_name(at) && is_last_word)
}

/// The variables of `*a, b[3] = {1}`.
pub(super) fn declarators(tokens: &Tokens, range: Range<usize>) -> Vec<Variable> {
    split(tokens, range).into_iter().filter_map(|part| declarator(tokens, part)).collect()
}

fn declarator(tokens: &Tokens, range: Range<usize>) -> Option<Variable> {
    let name = range.clone().find(|&at| !["*", "&", "&&", "const"].contains(&tokens.text(at)))?;
    let mut levels = String::new();
    let mut at = name + 1;
    while at < range.end && tokens.text(at) == "[" {
        levels.push('[');
        at = tokens.skip(at);
    }
    levels.extend(tokens.texts(range.start..name).filter(|&it| it == "*"));
    let next = if at < range.end { tokens.text(at) } else { "" };
    let is_function = next == "(" && lists_types(tokens, at);
    let is_variable =
        tokens.is_name(name) && !is_function && ["", "=", "(", "{", ":"].contains(&next);
    is_variable.then(|| Variable {
        name: tokens.text(name).to_owned(),
        levels,
        is_a_link: tokens.has_any(range.start..name, "* & &&"),
        sizes: name + 1..at,
        value: at..range.end,
        is_bit_field: next == ":",
    })
}

/// Tells `int f(int, int)` from `vector<int> v(n, 0)`.
fn lists_types(tokens: &Tokens, open: usize) -> bool {
    let first = tokens.text(open + 1);
    let has_two_words = tokens.is_name(open + 1) && tokens.is_name(open + 2);
    let name = tokens.before(open);
    let is_defined = |at: usize| {
        tokens.before(at) == name && tokens.text(at) == "(" && tokens.text(tokens.skip(at)) == "{"
    };
    first == ")"
        || is_one_of(BASIC_TYPES, first)
        || has_two_words
        || (0..tokens.len()).any(is_defined)
}

/// At the commas that are in no brackets and no type's arguments.
fn split(tokens: &Tokens, range: Range<usize>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = range.start;
    let mut at = range.start;
    while at < range.end {
        if tokens.text(at) == "," {
            parts.push(start..at);
            start = at + 1;
        }
        let type_end = (tokens.text(at) == "<").then(|| tokens.skip_type_arguments(at)).flatten();
        at = type_end.unwrap_or_else(|| tokens.skip(at));
    }
    parts.push(start..range.end);
    parts
}

//! Makes clang take an array of variable size that is set to zeros.

use crate::editing::{Edits, Lexed};
use crate::lang::braces;
use crate::pattern::regex;

/// GCC takes `int a[n] = {0}`, and clang does not. On the lines that its `errors` name, such an array
/// is cleared by a second declarator, so that all stays in one statement and on its line.
pub(super) fn with_arrays_cleared(bytes: &[u8], errors: &str) -> Option<Vec<u8>> {
    let error = regex(r":(\d+):\d+: error: variable-sized object may not be initialized");
    let lines =
        error.captures_iter(errors).filter_map(|it| it[1].parse().ok()).collect::<Vec<usize>>();
    if lines.is_empty() {
        return None;
    }
    let code = Lexed::new(bytes, braces::SYNTAX).code;
    let array = regex(r"(\w+)((?: *\[[^\[\]\n]+\])+)( *=? *\{(?:[{}, 0]|false|NULL|nullptr)*\})");
    let mut edits = Edits::default();
    for found in array.captures_iter(&code) {
        let (name, zeros) = (&found[1], found.get(3)?);
        if lines.contains(&(code[..zeros.start()].matches('\n').count() + 1)) {
            let first_item = name.to_owned() + &"[0]".repeat(found[2].matches('[').count());
            // Objects that have a constructor need no clearing.
            let clearing = format!(
                ", *gridsim_{name} = (decltype(gridsim_{name}))__builtin_memset((void *){name}, 0, \
                 sizeof {name} * __is_trivial(__typeof__({first_item})))"
            );
            edits.replace(zeros.range(), clearing);
        }
    }
    (!edits.is_empty()).then(|| edits.apply(bytes))
}

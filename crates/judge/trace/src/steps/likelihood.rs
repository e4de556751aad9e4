//! How likely a statement is to hold a slip, against a plain one, whatever blame has reached it.

use super::focus::Focus;
use super::outline::{Kind, Role, Statement};
use super::run::Steps;
use super::sources::Sources;
use crate::tuning::*;

/// `is_a_seed` if the blame starts there. `text` has the source's lines.
pub(super) fn of(
    run: &Steps,
    sources: &Sources,
    focus: &Focus,
    statement: usize,
    is_a_seed: bool,
    text: &[&str],
) -> f64 {
    let earlier = sources.last_before(statement, focus.right_until);
    let has_served = earlier.is_some_and(|step| run.steps[step].turn > 0);
    let by_its_past = if has_served { RAN_IN_A_RIGHT_MOVE } else { 1.0 };
    let calls = run.outline.expressions_of(statement).any(|it| it.role == Role::Call);
    let is_a_copy = !calls && only_copies(&run.outline.statements[&statement], text);
    let by_its_text = if is_a_copy { COPY } else { 1.0 };
    by_its_sort(run, statement, is_a_seed) * by_its_past * by_its_text
}

fn by_its_sort(run: &Steps, statement: usize, is_a_seed: bool) -> f64 {
    let count = |is_wanted: fn(Role) -> bool| {
        run.outline.expressions_of(statement).filter(|it| is_wanted(it.role)).count()
    };
    let (reads, writes, calls) =
        (count(Role::reads), count(Role::writes), count(|it| it == Role::Call));
    match run.outline.statements[&statement].kind {
        Kind::Function => 0.0,
        Kind::Input => INPUT_LINE,
        Kind::Loop => LOOP_HEAD,
        Kind::Jump if reads + calls <= 1 && !is_a_seed => BARE_JUMP,
        Kind::Plain if writes == 0 && reads == 0 => BARE_CALL,
        _ => 1.0,
    }
}

/// Whether it has no operator and no constant to get wrong, as `moved = []` or `best = santa` has none.
fn only_copies(statement: &Statement, text: &[&str]) -> bool {
    let is_a_constant = |word: &str| {
        word.starts_with(|it: char| it.is_ascii_digit())
            || ["true", "false"].contains(&word.to_lowercase().as_str())
    };
    let has_more = |line: &&str| {
        line.contains(['+', '-', '*', '/', '%', '!', '^', '?'])
            || line.split(|it: char| !it.is_alphanumeric() && it != '_').any(is_a_constant)
    };
    let mut lines =
        statement.lines.clone().filter_map(|it| text.get((it as usize).checked_sub(1)?));
    matches!(statement.kind, Kind::Plain | Kind::Declaration) && !lines.any(has_more)
}

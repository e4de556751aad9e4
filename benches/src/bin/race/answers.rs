//! Whether two programs agree.

use itertools::Itertools;

/// The first answer in which they do not. `None` stands for an output that has ended.
#[derive(Debug, PartialEq)]
pub(crate) struct Difference<'a> {
    /// Counted from 1.
    pub(crate) game: usize,
    pub(crate) ours: Option<&'a str>,
    pub(crate) theirs: Option<&'a str>,
}

/// Blank lines and spacing do not count, nor does a `#t` that is left out.
pub(crate) fn first_difference<'a>(ours: &'a str, theirs: &'a str) -> Option<Difference<'a>> {
    let lines = |output: &'a str| output.lines().map(str::trim).filter(|line| !line.is_empty());
    (1..).zip(lines(ours).zip_longest(lines(theirs))).find_map(|(game, pair)| {
        let (ours, theirs) = pair.left_and_right();
        let label = format!("#{game}");
        let answer = |line: &'a str| {
            let mut words = line.split_whitespace().peekable();
            words.next_if_eq(&&*label);
            words.collect_vec()
        };
        (ours.map(answer) != theirs.map(answer)).then_some(Difference { game, ours, theirs })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const OURS: &str = "#1 3 4\n#2 5\n";

    #[test]
    fn only_the_answers_count() {
        assert_eq!(first_difference(OURS, "#1  3 4 \r\n\r\n#2 5"), None);
        assert_eq!(first_difference(OURS, "3 4\n5\n"), None);
    }

    #[test]
    fn a_wrong_a_missing_or_an_extra_answer_is_found() {
        let found = |game, ours, theirs| Some(Difference { game, ours, theirs });
        assert_eq!(first_difference(OURS, "#1 3 4\n#2 6"), found(2, Some("#2 5"), Some("#2 6")));
        assert_eq!(first_difference(OURS, "#1 34"), found(1, Some("#1 3 4"), Some("#1 34")));
        assert_eq!(first_difference(OURS, "#1 3 4\n"), found(2, Some("#2 5"), None));
        assert_eq!(first_difference(OURS, "3 4\n5\n6"), found(3, None, Some("6")));
    }
}

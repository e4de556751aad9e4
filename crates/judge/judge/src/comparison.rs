//! Ways to find the answer in an output, so that a slip in printing does not hide one in the play.

use gridsim_puzzle::judging::same_tokens;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    /// As a contest does: the same tokens, and nothing else.
    Exact,
    /// The same numbers, whatever their spaces, brackets and `#t` labels.
    Numbers,
    /// What comes last.
    Tail,
    /// What comes first, on lines of its own.
    Head,
}

impl Comparison {
    /// The strictest first.
    pub(crate) const ALL: [Self; 4] = [Self::Exact, Self::Numbers, Self::Tail, Self::Head];

    pub(crate) fn finds(self, expected: &str, got: &str) -> bool {
        same_tokens(expected, got)
            || match self {
                Self::Exact => false,
                Self::Numbers => has_same_numbers(expected, got),
                Self::Tail => {
                    let tokens = got.split([':', '=']).flat_map(str::split_whitespace).rev();
                    let count = expected.split_whitespace().count();
                    tokens.take(count).eq(expected.split_whitespace().rev())
                }
                Self::Head => {
                    let lines = got.trim_start().lines().take(expected.lines().count());
                    lines.flat_map(str::split_whitespace).eq(expected.split_whitespace())
                }
            }
    }
}

fn has_same_numbers(expected: &str, got: &str) -> bool {
    let wanted = numbers(expected);
    let found = numbers(got);
    // With no spaces at all, even a label runs into its answer. But `1 14` is not `11 4`.
    let is_crammed = || got.split_whitespace().count() <= expected.lines().count();
    let crammed = |text: &str| text.split_whitespace().join("");
    found == wanted
        || (is_crammed() && [crammed(expected), wanted.concat()].contains(&crammed(got)))
        || (is_crammed() && found.concat() == wanted.concat())
}

/// Every word but the labels.
fn numbers(text: &str) -> Vec<&str> {
    let after_labels = text.split('#').enumerate().map(|(nth, part)| match nth {
        0 => part,
        _ => part.trim_start_matches(' ').trim_start_matches(|it: char| it.is_ascii_digit()),
    });
    let is_gap = |it: char| it.is_whitespace() || ",:[]()".contains(it);
    after_labels.flat_map(|part| part.split(is_gap)).filter(|word| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::Comparison::{self, *};

    #[test]
    fn each_output_needs_the_reading_that_names_its_fault() {
        for (expected, got, comparison) in [
            ("1 14\n", "1 14 ", Some(Exact)),
            ("1 14\n", "[1, 14]", Some(Numbers)),
            ("1 14\n", "114", Some(Numbers)),
            ("1 14\n", "11 4", None),
            ("-1\n", "1", None),
            ("7\n", "#1 7", Some(Numbers)),
            ("#1 7\n", "#17", Some(Numbers)),
            ("#1 7\n", "# 1 7", Some(Numbers)),
            ("#1 7\n", "#1 17", None),
            ("#1 7\n#2 8\n", "#1 7\n#1 8", Some(Numbers)),
            ("#1 7\n#2 8\n", "#1 7#2 8", Some(Numbers)),
            ("#1 7\n#2 8\n", "#1 7\n#2 15", None),
            ("7\n", "#3 score 12\n7", Some(Tail)),
            ("7\n", "answer=7", Some(Tail)),
            ("7\n", "7\n8\n-1", Some(Head)),
            ("7\n", "7 8", None),
        ] {
            let first = Comparison::ALL.into_iter().find(|it| it.finds(expected, got));
            assert_eq!(first, comparison, "{got:?}");
        }
    }
}

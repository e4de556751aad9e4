//! Marks the words in which one output differs from another.

use std::ops::Range;

use itertools::Itertools;

/// `output`, trimmed, in pieces. Those with `true` are the words that `other` does not have there.
///
/// Outputs of one length are compared place by place, as the third score must be the third. Of
/// others, all is marked between a common start and a common end.
pub(super) fn marked<'a>(output: &'a str, other: &str) -> Vec<(&'a str, bool)> {
    let output = output.trim();
    let ours = output.split_whitespace().collect_vec();
    let theirs = other.split_whitespace().collect_vec();
    let uncommon = uncommon(&ours, &theirs);
    let mut pieces = Vec::new();
    let (mut plain_from, mut end) = (0, 0);
    for (place, word) in ours.iter().enumerate() {
        let start = output.len() - output[end..].trim_start().len();
        end = start + word.len();
        if uncommon.contains(&place) && (ours.len() != theirs.len() || *word != theirs[place]) {
            pieces.extend([(&output[plain_from..start], false), (*word, true)]);
            plain_from = end;
        }
    }
    pieces.push((&output[plain_from..], false));
    pieces.retain(|(text, _)| !text.is_empty());
    pieces
}

fn uncommon(ours: &[&str], theirs: &[&str]) -> Range<usize> {
    let start = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
    let from_the_end = ours[start..].iter().rev().zip(theirs[start..].iter().rev());
    start..ours.len() - from_the_end.take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bracketed(output: &str, other: &str) -> String {
        let show = |(text, differs)| if differs { format!("[{text}]") } else { String::from(text) };
        marked(output, other).into_iter().map(show).collect()
    }

    #[test]
    fn only_the_words_that_differ_are_marked() {
        assert_eq!(bracketed("1 2 3 4\n", "0 2 3 5"), "[1] 2 3 [4]");
        assert_eq!(bracketed("턴 1\n7  8", "7 8"), "[턴] [1]\n7  8");
        assert_eq!(bracketed("7 8", "턴 1\n7 8"), "7 8");
        assert_eq!(bracketed("7 7 7", "7 7"), "7 7 [7]");
        assert_eq!(bracketed("7", ""), "[7]");
        assert_eq!(bracketed(" \n", "7"), "");
    }
}

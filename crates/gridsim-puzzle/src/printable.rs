//! Someone else's text, made unable to drive a terminal or to look like other text.

/// `text` with U+FFFD for each control character, but for tabs and line ends. A character that cannot
/// be seen, or that turns the writing round, becomes its escape.
///
/// ```
/// use gridsim_puzzle::printable;
///
/// assert_eq!(printable("a\x1b[2J\r\nb"), "a\u{fffd}[2J\nb");
/// assert_eq!(printable("풀이\u{202e}yp.in"), r"풀이\u{202e}yp.in");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown.push('\u{fffd}');
        } else if is_invisible(character) || is_blank(character) {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Unicode's format characters that have no shape: joiners, marks of direction, tags and the like.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}'
            | '\u{61C}'
            | '\u{180E}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FEFF}'
            | '\u{FFF9}'..='\u{FFFB}'
            | '\u{13430}'..='\u{1343F}'
            | '\u{1BCA0}'..='\u{1BCA3}'
            | '\u{1D173}'..='\u{1D17A}'
            | '\u{E0000}'..='\u{E007F}'
    )
}

/// Hangul's fillers, which pass for spaces, and the separators of lines and paragraphs.
fn is_blank(character: char) -> bool {
    matches!(character, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2028}' | '\u{2029}')
}

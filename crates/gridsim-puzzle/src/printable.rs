//! Someone else's text, made unable to drive a terminal.

/// `text` with U+FFFD for each control character, but for tabs and line ends.
///
/// ```
/// assert_eq!(gridsim_puzzle::printable("a\x1b[2J\r\nb"), "a\u{fffd}[2J\nb");
/// ```
pub fn printable(text: &str) -> String {
    let drives_a_terminal = |it: char| it.is_control() && !matches!(it, '\n' | '\t');
    text.replace("\r\n", "\n").replace(drives_a_terminal, "\u{fffd}")
}

//! Names as people type them.

/// A name as it is compared: spaces, punctuation and case do not count, nor whether Korean is in
/// syllables or, as macOS may give it, in their letters.
///
/// ```
/// use gridsim_puzzle::name_key;
///
/// assert_eq!(name_key("Santa move"), name_key("santa-move"));
/// assert_eq!(name_key("기절"), name_key("\u{1100}\u{1175}\u{110c}\u{1165}\u{11af}"));
/// ```
pub fn name_key(name: &str) -> String {
    name.to_lowercase().chars().filter(|it| it.is_alphanumeric()).flat_map(letters).collect()
}

/// A Hangul syllable's two or three letters, and any other character as it is. Unicode orders the
/// syllables by 19 initials, 21 vowels and 28 finals, the first of which is none.
fn letters(character: char) -> Vec<char> {
    if !('가'..='힣').contains(&character) {
        return vec![character];
    }
    let index = u32::from(character) - u32::from('가');
    let (initial, vowel, last) = (index / (21 * 28), index / 28 % 21, index % 28);
    let codes = [0x1100 + initial, 0x1161 + vowel, 0x11A7 + last];
    codes.into_iter().take(if last == 0 { 2 } else { 3 }).filter_map(char::from_u32).collect()
}

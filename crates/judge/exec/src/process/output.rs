//! What a program wrote, as text.

use gridsim_runner::Error;

use super::platform;
use crate::words;

pub(super) fn output_text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned()
}

pub(super) fn message_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// Such an answer may well be right. It shows as a mark that could not be read, and the zero half of
/// each ASCII character.
pub(super) fn refuse_utf16(answer: &str) -> Result<(), Error> {
    let pairs = answer.strip_prefix("\u{fffd}\u{fffd}").unwrap_or_default().as_bytes().chunks(2);
    let is_ascii_character = |pair: &[u8]| matches!(pair, [0, 1..=0x7F] | [1..=0x7F, 0]);
    if pairs.len() > 0 && pairs.take(8).all(is_ascii_character) {
        return Err(Error::Unable(words::OUTPUT_IN_UTF16));
    }
    Ok(())
}

/// On Windows `system("pause")` prints "Press any key", in the user's language. At a contest it
/// prints nothing.
pub(super) fn without_pause_prompts(stdout: String) -> String {
    // It ends in dots, and no answer has one.
    if stdout.contains('.') { without(platform::pause_prompt(), stdout) } else { stdout }
}

/// Whatever its encoding, the prompt turns into the same text here as in the output.
fn without(prompt: &[u8], stdout: String) -> String {
    match output_text(prompt).trim() {
        "" => stdout,
        prompt => stdout.replace(prompt, ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::cp949;

    #[test]
    fn the_prompt_of_korean_windows_is_taken_out() {
        let prompt = cp949("계속하려면 아무 키나 누르십시오 . . . \r\n");
        let stdout = output_text(&[b"1 14", &prompt[..], b"7\r\n", &prompt].concat());
        assert_eq!(without(&prompt, stdout), "1 14 \r\n7\r\n \r\n");
    }

    #[test]
    fn a_message_loses_only_what_is_not_utf8() {
        let cut = &"산타가 밀려납니다".as_bytes()[..23];
        let bytes = [b"\xbf\xc0 3\r\n", "// 주석\r\n".as_bytes(), cut].concat();
        assert_eq!(message_text(&bytes), "\u{fffd}\u{fffd} 3\n// 주석\n산타가 밀려납니\u{fffd}");
    }
}

//! Text from bytes, whose encoding nobody has told us.

use std::borrow::Cow;

// CP949, as Korean Windows writes, is here called `EUC_KR`.
use encoding_rs::{EUC_KR, UTF_8};

/// UTF-8 or, by its mark, UTF-16; failing that CP949.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match UTF_8.decode(bytes) {
        (text, _, false) => text,
        _ => EUC_KR.decode(bytes).0,
    }
}

/// Line by line, as a compiler may speak CP949 and quote a source that is UTF-8. A line that was cut
/// within a letter is neither, and loses only that letter.
pub(crate) fn decode_messages(bytes: &[u8]) -> String {
    let decode_line = |line| {
        let readings = [UTF_8, EUC_KR].map(|it| it.decode_without_bom_handling(line).0);
        let faults = |text: &Cow<str>| text.matches(char::REPLACEMENT_CHARACTER).count();
        readings.into_iter().min_by_key(faults).unwrap_or_default()
    };
    let text: String = bytes.split_inclusive(|&it| it == b'\n').map(decode_line).collect();
    text.replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_of_a_message_has_its_own_encoding() {
        let cut = &"산타가 밀려납니다".as_bytes()[..23];
        let bytes = [b"\xbf\xc0\xb7\xf9\r\n", "// 주석\r\n".as_bytes(), cut].concat();
        assert_eq!(decode_messages(&bytes), "오류\n// 주석\n산타가 밀려납니\u{fffd}");
    }
}

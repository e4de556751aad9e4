//! Bytes become text here, and nowhere else. No encoding is guessed.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// `stream` without its byte-order mark, and in UTF-8 if that mark says UTF-16.
///
/// Other bytes pass unchecked, which costs a large batch nothing. Digits are the same in UTF-8 and
/// in the code pages of Windows, so a game in one of those is read too.
pub(super) fn decoded(stream: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream)
}

/// All of `stream` as text, decoded as a game is: UTF-8, or UTF-16 with a byte-order mark. Bytes
/// that are neither become U+FFFD, so the only errors are the stream's own.
///
/// ```
/// let saved_by_powershell = b"\xFF\xFE4\x002\x00";
/// assert_eq!(gridsim_puzzle::read_text(&saved_by_powershell[..])?, "42");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read_text(stream: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    decoded(stream).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

//! A game as part of a link: its text, deflated, in URL-safe Base64.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use gridsim_judge::Game;

/// The largest game of a contest has under 200 kB. A short link must not unpack to gigabytes.
const MOST_BYTES: usize = 1 << 20;

/// It takes a game, not text, so that nothing else that was pasted can get into a link.
pub(crate) fn pack(game: &Game) -> Option<String> {
    Some(game.to_string()).filter(|text| text.len() <= MOST_BYTES).and_then(|text| deflated(&text))
}

fn deflated(text: &str) -> Option<String> {
    let mut bytes = Vec::new();
    DeflateEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut bytes).ok()?;
    Some(URL_SAFE_NO_PAD.encode(bytes))
}

/// Only numbers come out, so that a link cannot put other text before a user.
pub(crate) fn unpack(packed: &str) -> Option<String> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).ok()?;
    let mut text = String::new();
    DeflateDecoder::new(&bytes[..]).take(MOST_BYTES as u64 + 1).read_to_string(&mut text).ok()?;
    let is_numbers = text.bytes().all(|it| it.is_ascii_digit() || it.is_ascii_whitespace());
    (is_numbers && (1..=MOST_BYTES).contains(&text.len())).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: &str = "7 9 2 2 1\n1 1\n1 1 2\n2 1 4\n";

    #[test]
    fn a_link_holds_the_game_and_no_comment() {
        let game: rudolph_rebellion::Game = format!("my secret\n{GAME}").parse().unwrap();
        assert_eq!(unpack(&pack(&Game::new(game)).unwrap()).as_deref(), Some(GAME));
    }

    #[test]
    fn a_link_made_by_zlib_opens() {
        assert_eq!(unpack("M1ewVDACQkMuQwhWMOIC8hRMuAA").as_deref(), Some(GAME));
    }

    #[test]
    fn damaged_huge_and_wordy_links_are_refused() {
        let whole = deflated(GAME).unwrap();
        let [huge, wordy] =
            [&"1".repeat(MOST_BYTES + 1), "print(1)"].map(|it| deflated(it).unwrap());
        for packed in ["", "%%", &whole[..16], &huge, &wordy] {
            assert_eq!(unpack(packed), None, "{packed}");
        }
    }
}

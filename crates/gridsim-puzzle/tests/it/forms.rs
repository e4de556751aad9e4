//! However a game was saved or pasted, it gives the same answer as a clean file.

use encoding_rs::EUC_KR;
use gridsim_puzzle::{Games, Lang, Puzzle};
use gridsim_testkit::fixtures::sample;
use gridsim_testkit::reading::{FILE, Trickle, batch, on_one_line, read, solve};
use gridsim_testkit::words::assert_says;
use itertools::Itertools;

for_each_problem! {
    line_ends,
    blank_and_indented_lines,
    separators,
    invisible_characters,
    other_spellings_of_a_number,
    encodings,
    a_closing_ctrl_z,
    code_fences,
    titles,
    a_title_is_noted,
    a_whole_game_on_one_line,
}

/// For one game and for a batch, whole and a byte at a time.
#[track_caller]
fn assert_same_answer<G: Puzzle, Bytes: AsRef<[u8]>>(save: impl Fn(&str) -> Bytes) {
    let game = sample::<G>();
    let of_two = (batch([&game.input; 2]), format!("#1 {0}#2 {0}", game.output));
    for (clean, answer) in [(game.input, game.output), of_two] {
        let saved = save(&clean);
        let saved = saved.as_ref();
        let games = read::<G>(clean.as_bytes());
        assert_ne!(saved, clean.as_bytes());
        assert_eq!(solve::<G>(saved, 1), (answer, None), "{}", saved.escape_ascii());
        assert_eq!(read(saved), games, "{}", saved.escape_ascii());
        assert_eq!(read(Trickle(saved, 1)), games, "trickling {}", saved.escape_ascii());
    }
}

fn utf_16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

fn cp949(text: &str) -> Vec<u8> {
    EUC_KR.encode(text).0.into_owned()
}

fn line_ends<G: Puzzle>() {
    for end in ["\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}"] {
        assert_same_answer::<G, _>(|text| text.replace('\n', end));
    }
    assert_same_answer::<G, String>(|text| {
        let ends = ["\r\n", "\n", "\r"].into_iter().cycle();
        text.lines().interleave_shortest(ends).collect()
    });
    assert_same_answer::<G, _>(|text| text.trim_end().to_owned());
}

fn blank_and_indented_lines<G: Puzzle>() {
    for end in ["\n\n", "\n \t\n", "\n    ", "\n\t", "  \n"] {
        assert_same_answer::<G, _>(|text| format!("{end}{}", text.replace('\n', end)));
    }
}

fn separators<G: Puzzle>() {
    for gap in ["   ", "\t", ",", ", ", ";", "\u{A0}", "\u{202F}", "\u{3000}", "，"] {
        assert_same_answer::<G, _>(|text| text.replace(' ', gap));
        assert_same_answer::<G, _>(|text| text.replace('\n', &format!("{gap}\n")));
    }
}

/// They may stand inside a number too.
fn invisible_characters<G: Puzzle>() {
    for unseen in ['\u{200B}', '\u{200C}', '\u{200D}', '\u{200E}', '\u{2060}', '\u{FEFF}'] {
        assert_same_answer::<G, String>(|text| text.chars().flat_map(|c| [unseen, c]).collect());
    }
}

fn other_spellings_of_a_number<G: Puzzle>() {
    for prefix in [" +", " 0", " 000000000000"] {
        assert_same_answer::<G, _>(|text| text.replace(' ', prefix));
    }
    let full_width = |c: char| c.to_digit(10).and_then(|d| char::from_u32(u32::from('０') + d));
    assert_same_answer::<G, String>(|text| {
        text.chars().map(|c| full_width(c).unwrap_or(c)).collect()
    });
}

fn encodings<G: Puzzle>() {
    assert_same_answer::<G, _>(|text| format!("\u{FEFF}{text}"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let as_powershell_writes = |text: &str| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        assert_same_answer::<G, _>(|text| utf_16(&as_powershell_writes(text), order));
        assert_same_answer::<G, _>(|text| utf_16(text, order));
    }
    assert_same_answer::<G, _>(|text| cp949(&text.replace(' ', "\u{3000}")));
    assert_same_answer::<G, Vec<u8>>(|text| {
        text.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect()
    });
}

fn a_closing_ctrl_z<G: Puzzle>() {
    assert_same_answer::<G, _>(|text| format!("{text}\x1A"));
    assert_same_answer::<G, _>(|text| format!("{text}\x1A\r\n"));
    assert_same_answer::<G, _>(|text| format!("{}\x1A", text.trim_end()));
}

fn code_fences<G: Puzzle>() {
    for (open, close) in [("```", "```"), ("```text", "```\n"), ("  ~~~", "  ~~~\n")] {
        assert_same_answer::<G, _>(|text| format!("{open}\n{text}{close}"));
    }
}

fn titles<G: Puzzle>() {
    for title in ["예제 입력 1\n", "Input:\n", "# 입력\n\n- Sample 2\n", "\u{3000}입력 예시\r\n"]
    {
        assert_same_answer::<G, _>(|text| format!("{title}{text}"));
        assert_same_answer::<G, _>(|text| format!("{title}```\n{text}```\n"));
        assert_same_answer::<G, _>(|text| cp949(&format!("{title}{text}")));
        assert_same_answer::<G, _>(|text| {
            utf_16(&format!("\u{FEFF}{title}{text}"), u16::to_le_bytes)
        });
    }
}

fn a_title_is_noted<G: Puzzle>() {
    let game = sample::<G>().input;
    let note = |above: &[u8]| {
        let input = [above, game.as_bytes()].concat();
        Games::<G>::new(&*input, FILE).unwrap().note().cloned()
    };
    assert_eq!(note(b""), None);
    assert_eq!(note(b"\n```\n"), None);
    assert_says(&note(b"Input:\n").unwrap(), "1 line of text above the numbers: `Input:`", "1줄");
    assert_says(&note(b"Input:\n\nsecond\n").unwrap(), "2 lines", "2줄을 건너뛰었습니다: `Input:`");
    for title in [cp949("예제 입력 1\n"), "예제 입력 1\n".into()] {
        assert!(note(&title).unwrap().get(Lang::Ko).ends_with("`예제 입력 1`"));
    }
}

fn a_whole_game_on_one_line<G: Puzzle>() {
    let game = sample::<G>().input;
    assert_same_answer::<G, _>(|text| text.replace(&game, &on_one_line(&game)));
    assert_same_answer::<G, _>(|text| text.replacen(&game, &on_one_line(&game), 1));
}

//! However a game was saved or pasted, it gives the same answer as a clean file.

use encoding_rs::EUC_KR;
use gridsim_puzzle::{Games, Lang, Puzzle, read_text};
use gridsim_testkit::fixtures::sample;
use gridsim_testkit::reading::{FILE, Trickle, batch, message, on_one_line, read, solve};
use gridsim_testkit::words::assert_says;
use itertools::Itertools;

for_each_problem! {
    line_ends,
    blank_and_indented_lines,
    separators,
    invisible_characters,
    other_spellings_of_a_number,
    encodings,
    utf_16_without_its_mark_is_refused_by_name,
    spaces_of_a_code_page_are_refused_by_name,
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
    for unseen in
        ['\u{200B}', '\u{200C}', '\u{200D}', '\u{200E}', '\u{2060}', '\u{2066}', '\u{FEFF}']
    {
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
    }
    assert_same_answer::<G, _>(|text| cp949(&format!("예제 입력\n{text}").replace('\n', "\r\n")));
}

/// Whole and a byte at a time.
#[track_caller]
fn assert_refused_for<G: Puzzle>(saved: &[u8], en: &str, ko: &str) {
    for piece in [1, saved.len()] {
        let (output, error) = solve::<G>(Trickle(saved, piece), 1);
        assert_eq!(output, "", "{}", saved.escape_ascii());
        assert_says(&message(&error.unwrap()), en, ko);
    }
}

fn utf_16_without_its_mark_is_refused_by_name<G: Puzzle>() {
    let game = sample::<G>().input;
    for text in [batch([&game; 2]), format!("Input:\n{game}"), format!("입력\n{game}"), game] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved = utf_16(&text, order);
            assert_refused_for::<G>(&saved, "UTF-16 without a byte-order mark", "BOM 없는 UTF-16");
        }
    }
}

/// The full-width space of CP949, and the no-break space of the Western code pages.
fn spaces_of_a_code_page_are_refused_by_name<G: Puzzle>() {
    let game = sample::<G>().input;
    for space in [cp949("\u{3000}"), vec![0xA0]] {
        let between = game.split(' ').map(str::as_bytes).collect_vec().join(&space[..]);
        let before = game.lines().flat_map(|line| [&space, line.as_bytes(), b"\n"].concat());
        for saved in [between, before.collect()] {
            assert_refused_for::<G>(&saved, "not UTF-8", "UTF-8이 아닌");
        }
    }
}

#[test]
fn a_whole_file_is_decoded_as_a_game_is() {
    let text = "#1 답\r\n";
    let marked = format!("\u{FEFF}{text}");
    let in_utf_16 = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf_16(&marked, order));
    for saved in [text.as_bytes(), marked.as_bytes(), &in_utf_16[0], &in_utf_16[1]] {
        assert_eq!(read_text(saved).unwrap(), text);
        assert_eq!(read_text(Trickle(saved, 1)).unwrap(), text);
    }
    for short in ["", "7", "7\n"] {
        assert_eq!(read_text(short.as_bytes()).unwrap(), short);
    }
    assert_eq!(read_text(&b"\xFF\xFE"[..]).unwrap(), "");
    assert_eq!(read_text(&*cp949(text)).unwrap(), "#1 \u{FFFD}\u{FFFD}\r\n");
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
        Games::<G>::new(&*input, FILE).unwrap().notes().first().cloned()
    };
    assert_eq!(note(b""), None);
    assert_eq!(note(b"\n```\n"), None);
    assert_says(&note(b"Input:\n").unwrap(), "1 line of text above the numbers: `Input:`", "1줄");
    assert_says(&note(b"Input:\n\nsecond\n").unwrap(), "2 lines", "2줄을 건너뛰었습니다: `Input:`");
    assert!(note("예제 입력 1\n".as_bytes()).unwrap().get(Lang::Ko).ends_with("`예제 입력 1`"));
    assert_says(&note(&cp949("예제 입력 1\n")).unwrap(), "not UTF-8", "UTF-8이 아닌");
}

fn a_whole_game_on_one_line<G: Puzzle>() {
    let game = sample::<G>().input;
    assert_same_answer::<G, _>(|text| text.replace(&game, &on_one_line(&game)));
    assert_same_answer::<G, _>(|text| text.replacen(&game, &on_one_line(&game), 1));
}

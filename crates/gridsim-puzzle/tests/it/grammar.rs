//! Text that is no game is an error at its own line and column. Each fault is tried on every line.

use gridsim_puzzle::{Puzzle, parse};
use gridsim_testkit::fixtures::sample;
use gridsim_testkit::reading::{assert_refused, batch, message, on_one_line, solve};
use gridsim_testkit::words::assert_says;
use itertools::Itertools;

for_each_problem! {
    nothing,
    too_few_lines,
    too_many_lines,
    a_short_line,
    a_long_line,
    a_word_or_a_fraction,
    an_overflow,
    a_one_line_game_of_the_wrong_length,
    a_count_of_games_below_one,
    parse_takes_one_game_only,
}

/// One line of the sample game.
struct Line {
    number: u64,
    text: String,
    above: String,
    below: String,
}

impl Line {
    fn replaced_by(&self, text: &str) -> String {
        format!("{}{text}\n{}", self.above, self.below)
    }

    fn width(&self) -> usize {
        self.text.split(' ').count()
    }

    /// The line up to its last number, and that number's column.
    fn without_last(&self) -> (&str, u64) {
        let kept = self.text.trim_end_matches(char::is_numeric);
        (kept, kept.len() as u64 + 1)
    }
}

fn lines<G: Puzzle>() -> Vec<Line> {
    let game = sample::<G>().input;
    let lines = game.split_inclusive('\n').collect_vec();
    let line = |index: usize| Line {
        number: index as u64 + 1,
        text: lines[index].trim_end().to_owned(),
        above: lines[..index].concat(),
        below: lines[index + 1..].concat(),
    };
    (0..lines.len()).map(line).collect()
}

fn nothing<G: Puzzle>() {
    for input in ["", "\n", " \r\n\t\n", "\u{FEFF}", "```\n```\n", "only words\n", "\x1A"] {
        let (output, error) = solve::<G>(input.as_bytes(), 1);
        let error = error.unwrap();
        assert_eq!((&*output, error.location()), ("", None));
        assert_says(&message(&error), "game.in: there is no game", "game.in: 게임이 없습니다");
    }
}

fn too_few_lines<G: Puzzle>() {
    for line in &lines::<G>()[1..] {
        assert_refused::<G>(&line.above, (line.number, 1), "ends too soon", "너무 일찍 끝났습니다");
    }
}

fn too_many_lines<G: Puzzle>() {
    let game = sample::<G>().input;
    let last = lines::<G>().pop().unwrap();
    for more in [&last.text, "7", "The end"] {
        let (en, ko) = ("the game is already complete", "게임 하나를 다 읽었는데");
        assert_refused::<G>(&format!("{game}{more}"), (last.number + 1, 1), en, ko);
        assert_refused::<G>(&format!("{game}\n\n  {more}"), (last.number + 3, 3), en, ko);
    }
}

fn a_short_line<G: Puzzle>() {
    // A first line with one number left is the count of a batch.
    for line in lines::<G>().iter().filter(|line| line.number > 1 || line.width() > 2) {
        let short = line.without_last().0.trim_end();
        let found = line.width() - 1;
        let place = (line.number, short.len() as u64 + 1);
        let (en, ko) = (format!("this line has {found}"), format!("이 줄에는 {found}개"));
        assert_refused::<G>(&line.replaced_by(short), place, &en, &ko);
    }
}

fn a_long_line<G: Puzzle>() {
    for line in lines::<G>() {
        let input = line.replaced_by(&format!("{} 1", line.text));
        let width = line.width();
        let place = (line.number, line.text.len() as u64 + 2);
        assert_refused::<G>(&input, place, &format!("expected {width} numbers"), "더 많습니다");
        assert_refused::<G>(&input, place, "this line has more", &format!("숫자 {width}개"));
    }
}

fn a_word_or_a_fraction<G: Puzzle>() {
    for line in lines::<G>() {
        let (kept, column) = line.without_last();
        for word in ["x", "1.5", "1.0", "1/2", "1e1", "0x1", "1a", "-", "--1", "1-1", "(1)", ":"] {
            let input = line.replaced_by(&format!("{kept}{word}"));
            let (en, ko) = (format!("but found `{word}`"), format!("정수가 아닌 값(`{word}`)"));
            assert_refused::<G>(&input, (line.number, column), &en, &ko);
        }
    }
}

/// Those after the first come to 1 if they wrap round 32 or 64 bits.
fn an_overflow<G: Puzzle>() {
    for line in lines::<G>() {
        let (kept, column) = line.without_last();
        for number in ["1000000000", "4294967297", "-4294967295", "18446744073709551617"] {
            let input = line.replaced_by(&format!("{kept}{number}"));
            assert_refused::<G>(&input, (line.number, column), "far too large", "너무 큽니다");
        }
    }
}

fn a_one_line_game_of_the_wrong_length<G: Puzzle>() {
    let whole = on_one_line(&sample::<G>().input);
    let whole = whole.trim_end();
    let (short, last) = whole.rsplit_once(' ').unwrap();
    let (short_end, long_end) = (short.len() as u64 + 1, whole.len() as u64 + 2);
    let wrapped = format!("{short}\n{last}\n");
    assert_refused::<G>(&wrapped, (1, short_end), "less than a whole game", "짧은 줄입니다");
    assert_refused::<G>(&format!("{whole} 1\n"), (1, long_end), "already complete", "다 읽었");
}

fn a_count_of_games_below_one<G: Puzzle>() {
    for count in ["0", "-1"] {
        let input = format!("{count}\n{}", sample::<G>().input);
        assert_refused::<G>(&input, (1, 1), "T, which must be 1 or more", "1 이상이어야");
    }
}

fn parse_takes_one_game_only<G: Puzzle>() {
    let game = sample::<G>().input;
    assert_eq!(parse::<G>(&batch([&game])).unwrap().to_string(), game);
    for several in [batch([&game; 2]), game.repeat(2)] {
        let error = parse::<G>(&several).unwrap_err();
        assert_says(&message(&error), "expected one game", "게임 하나가 필요");
    }
}

//! Games drawn turn by turn. The first frame is the game, and the others are what the rules make
//! of it. Each is headed by its turn, the answer so far, and `(over)` if no turn may follow:
//!
//! ```text
//! 0: 0  | 1: 3 (over)
//! R 1 . | . R 1*
//! ```
//!
//! Boards are square. Empty rows at the bottom need not be drawn.

use grid_core::{Bounds, Grid, Pos};
use gridsim_puzzle::{Puzzle, Simulation};
use itertools::Itertools;

use crate::Problem;
use crate::agreement::finished;

/// A board with a word on each cell. `.` is read as the empty word.
pub type Drawing = Grid<String>;

/// A game between two turns.
pub struct Frame {
    /// How many turns have been played.
    pub turn: u32,
    /// The answer if the game stopped here.
    pub answer: String,
    /// Whether the game must stop here.
    pub is_over: bool,
    /// The board.
    pub drawing: Drawing,
}

/// Reads one board.
pub fn drawing(text: &str) -> Drawing {
    let rows = Grid::parse_words(text, |word| Some(word.replace('.', ""))).unwrap();
    assert!(rows.bounds().rows() <= rows.bounds().cols(), "too many rows in\n{text}");
    let board = Bounds::square(rows.bounds().cols() as u16);
    Grid::from_fn(board, |pos| rows.get(pos).cloned().unwrap_or_default())
}

/// Reads frames that stand side by side.
pub fn frames(drawn_game: &str) -> Vec<Frame> {
    let mut lines = drawn_game.trim().lines().map(|line| line.split('|').collect_vec());
    let headings = lines.next().unwrap();
    let rows = lines.collect_vec();
    let frame = |(index, heading): (usize, &str)| {
        let (turn, answer) = heading.trim().split_once(": ").unwrap();
        Frame {
            turn: turn.parse().unwrap(),
            answer: answer.trim_end_matches(" (over)").to_owned(),
            is_over: answer.ends_with(" (over)"),
            drawing: drawing(&rows.iter().map(|row| row[index]).join("\n")),
        }
    };
    headings.into_iter().enumerate().map(frame).collect()
}

/// Holds the model and the engine to every frame. The last one has the game's answer.
#[track_caller]
pub fn assert_plays_as<P: Problem>(
    game: &P::Game,
    frames: &[Frame],
    draw: impl Fn(P::Board) -> Drawing,
) {
    play::<P::Model>("model", game, frames, |model| draw(P::model_board(game, model)));
    play::<P::Engine>("engine", game, frames, |engine| draw(P::engine_board(game, engine)));
    assert_eq!(game.solve().to_string(), frames.last().unwrap().answer, "solve");
}

/// Each rule needs a test in `source` that is named for it.
pub fn assert_every_rule_has_a_test<G: Puzzle>(source: &str) {
    let has_test = |id: &str| source.contains(&format!("#[test]\nfn {}()", id.replace('-', "_")));
    assert_eq!(G::RULES.ids().filter(|id| !has_test(id)).collect_vec(), [""; 0], "untested rules");
}

/// The cells whose word has `mark` in it, in reading order.
pub fn cells_with(drawing: &Drawing, mark: char) -> impl Iterator<Item = Pos> {
    drawing.iter().filter(move |(_, word)| word.contains(mark)).map(|(pos, _)| pos)
}

/// How a facing is drawn, in the order of `Dir4::ALL`.
pub const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

#[track_caller]
fn play<S: Simulation>(name: &str, game: &S::Game, frames: &[Frame], draw: impl Fn(&S) -> Drawing) {
    let mut simulation = S::new(game);
    for Frame { turn, answer, is_over, drawing } in frames {
        while simulation.turn() < *turn {
            assert!(simulation.step(), "the {name} stops before turn {turn}");
        }
        let drawn = draw(&simulation);
        assert!(drawn == *drawing, "after turn {turn} the {name} has\n{}", shown(&drawn));
        assert_eq!(simulation.answer().to_string(), *answer, "the {name}, after turn {turn}");
        assert!(!(*is_over && simulation.step()), "the {name} plays on after turn {turn}");
    }
    let answer = finished::<S>(game).answer().to_string();
    assert_eq!(answer, frames.last().unwrap().answer, "the {name}, finished");
}

fn shown(drawing: &Drawing) -> String {
    drawing.rows().map(|row| row.iter().map(|word| format!("{word:.<1}")).join("\t")).join("\n")
}

//! Which variables are taken for the game's state.

use gridsim_puzzle::story::{Actor, History};
use gridsim_trace::{Divergence, RunResult, Trusted};
use itertools::Itertools;

use crate::script::{cell, divergence, histories, list, names, numbered, trace};

type Variables = fn(&History, &[Actor]) -> String;

fn learn(histories: &[History], variables: Variables) -> (Trusted, Vec<String>) {
    let right = |history| trace(history, RunResult::Passed, |_, actors| variables(history, actors));
    let traces = histories.iter().map(right).collect_vec();
    let trusted = Trusted::learn(&traces);
    assert!(traces.iter().all(|trace| trusted.first_wrong_turn(trace).is_none()));
    let names = names(&trusted, &traces[0]);
    (trusted, names)
}

/// Something for each cell, from those who stand there, the lowest first.
fn board(history: &History, actors: &[Actor], content: fn(Vec<&Actor>) -> String) -> String {
    let bounds = history.stage.bounds;
    let cells = bounds.positions().map(|pos| {
        let here = numbered(actors).filter(|actor| actor.pos == Some(pos));
        content(here.sorted_by_key(|actor| actor.level).collect())
    });
    list(cells.chunks(bounds.cols()).into_iter().map(list))
}

fn numbers(here: Vec<&Actor>) -> String {
    list(here.iter().filter_map(|actor| actor.number))
}

#[test]
fn santas_are_found_however_they_are_kept() {
    let styles: [(Variables, &[&str]); 5] = [
        (|_, all| format!("s {}", list(numbered(all).map(|it| list(cell(it, 0))))), &["s"]),
        (
            |_, all| {
                let [rows, cols] =
                    [0, 1].map(|part| list(numbered(all).map(|it| cell(it, 1)[part])));
                format!("rows {rows}\ncols {cols}")
            },
            &["cols", "rows"],
        ),
        (
            |_, all| {
                let record = |it| format!("{{ .# \"r {} \"c {} }}", cell(it, 2)[0], cell(it, 2)[1]);
                format!("s {}", list(numbered(all).map(record)))
            },
            &["s"],
        ),
        (
            |_, all| {
                format!(
                    "at {}",
                    list(numbered(all).map(|it| cell(it, 1)[0] * 100 + cell(it, 1)[1]))
                )
            },
            &["at"],
        ),
        (
            |history, all| {
                let number = |here: Vec<&Actor>| {
                    here.first().and_then(|it| it.number).unwrap_or(0).to_string()
                };
                format!("grid {}", board(history, all, number))
            },
            &["grid"],
        ),
    ];
    let histories = histories::<rudolph_rebellion::Game>();
    for (number, (variables, expected)) in styles.into_iter().enumerate() {
        assert_eq!(learn(&histories, variables).1, expected, "style {number}");
    }
}

#[test]
fn runners_are_found_as_counts_and_as_a_list_in_no_order() {
    let histories = histories::<hide_and_seek::Game>();
    let counts: Variables =
        |history, all| format!("heads {}", board(history, all, |here| here.len().to_string()));
    assert_eq!(learn(&histories, counts).1, ["heads"]);
    let unordered: Variables = |_, all| {
        let cells = numbered(all).filter(|it| it.pos.is_some()).map(|it| cell(it, 0));
        format!("left {}", list(cells.sorted().map(list)))
    };
    assert_eq!(learn(&histories, unordered).1, ["left"]);
}

#[test]
fn a_counter_and_a_copy_of_the_input_are_no_state() {
    let variables: Variables = |history, all| {
        let starts = list(numbered(&history.frames[0]).map(|it| list(cell(it, 0))));
        let turn = history.frames.iter().position(|frame| std::ptr::eq(&frame[..], all)).unwrap();
        format!("turn {turn}\nstarts {starts}")
    };
    assert_eq!(learn(&histories::<rudolph_rebellion::Game>(), variables).1, [""; 0]);
}

#[test]
fn a_stack_in_the_wrong_order_is_told_with_its_cell() {
    let histories = histories::<new_game_2::Game>();
    let (trusted, _) =
        learn(&histories, |history, all| format!("stacks {}", board(history, all, numbers)));

    let first_stack = |history: &History| {
        let mut frames = history.frames.iter().enumerate();
        frames.find_map(|(turn, all)| {
            let second = all.iter().filter(|it| it.level == Some(1)).exactly_one().ok()?;
            Some((turn, second.pos?))
        })
    };
    let (history, (turn, pos)) =
        histories.iter().find_map(|it| Some((it, first_stack(it)?))).unwrap();
    let upside_down = trace(history, RunResult::WrongAnswer, |now, all| {
        let reversed = |here: Vec<&Actor>| numbers(here.into_iter().rev().collect());
        format!("stacks {}", board(history, all, if now >= turn { reversed } else { numbers }))
    });
    let wrong_turn = trusted.first_wrong_turn(&upside_down).unwrap();
    let (found, _) = Divergence::find(&trusted, &upside_down, wrong_turn, None, None).unwrap();
    let here = history.frames[turn].iter().filter(|it| it.pos == Some(pos));
    let right = here.sorted_by_key(|it| it.level).filter_map(|it| it.number).collect_vec();
    assert_eq!((found.turn as usize, found.cells), (turn, vec![pos]));
    assert_eq!(found.variable, format!("stacks[{}][{}]", pos.row, pos.col));
    assert_eq!(found.expected, format!("{right:?}"));
}

#[test]
fn a_wrong_facing_is_told_in_the_programs_own_numbering() {
    fn pieces(all: &[Actor], first_turns_by: usize) -> String {
        let piece = |(place, it): (usize, &Actor)| {
            let way = it.facing.unwrap().index() + if place == 0 { first_turns_by } else { 0 };
            list([cell(it, 1)[0], cell(it, 1)[1], [30, 10, 40, 20][way % 4]])
        };
        format!("piece {}", list(all.iter().enumerate().map(piece)))
    }
    let histories = histories::<new_game_2::Game>();
    let (trusted, _) = learn(&histories, |_, all| pieces(all, 0));
    let wrong = trace(&histories[0], RunResult::WrongAnswer, |turn, all| {
        pieces(all, usize::from(turn >= 2))
    });
    let found = divergence(&trusted, &wrong).unwrap();
    let right = [30, 10, 40, 20][histories[0].frames[2][0].facing.unwrap().index()];
    assert_eq!(
        (found.turn, &*found.variable, found.expected),
        (2, "piece[0][2]", right.to_string())
    );
}

#[test]
fn half_of_a_step_is_no_facing_without_the_other() {
    fn seeker(all: &[Actor], halves: usize) -> String {
        let it = all.iter().find(|it| it.number.is_none()).unwrap();
        let ([row, col], step) = (cell(it, 0), it.facing.unwrap().offset());
        let halves =
            [format!("dr {}", step.rows), format!("dc {}", step.cols)].into_iter().take(halves);
        [format!("r {row}"), format!("c {col}")].into_iter().chain(halves).join("\n")
    }
    let histories = histories::<hide_and_seek::Game>();
    assert_eq!(learn(&histories, |_, all| seeker(all, 1)).1, ["c", "r"]);
    assert_eq!(learn(&histories, |_, all| seeker(all, 2)).1, ["c", "dc", "dr", "r"]);
}

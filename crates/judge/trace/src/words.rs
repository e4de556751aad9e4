//! What variables mean, in the words of the game.
//!
//! A Korean particle depends on the sound before it, so names and values are followed only by
//! those that never change.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::story::{Actor, cell_name, way_name};
use gridsim_puzzle::{Lang, Text, text};
use itertools::Itertools;

use crate::board_variable::{BoardVariable, Stacking};
use crate::property::Property;

const LONGEST_VALUE: usize = 60;

pub(crate) fn name(actor: &Actor) -> Text {
    let kind = &actor.kind.name;
    match actor.number {
        Some(number) => text!("{kind} {number}", "{number}번 {kind}", kind),
        // A name of one's own takes no article.
        None if kind.get(Lang::En).starts_with(char::is_uppercase) => kind.clone(),
        None => text!("the {kind}", "{kind}", kind),
    }
}

pub(crate) fn meaning(
    variable: &str,
    got: Option<&str>,
    reading: Option<&Text>,
    should: &Text,
) -> Text {
    let shortened = |got: &str| match got.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}...", &got[..end]),
        None => got.to_owned(),
    };
    let is = match (got.map(shortened), reading) {
        (None, _) => text!("There is no {variable}.", "{variable} 값이 없습니다."),
        (Some(got), None) => text!("{variable} is {got}.", "{variable} 값은 {got}입니다."),
        (Some(got), Some(reading)) => text!(
            "{variable} is {got}, which is {reading}.",
            "{variable} 값은 {got}, 즉 {reading}입니다.",
            reading
        ),
    };
    let capitalised = |sentence: &str| {
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    Text::each(|lang| format!("{} {}", is.get(lang), capitalised(should.get(lang))))
}

pub(crate) fn row(index: i64) -> Text {
    let row = i128::from(index) + 1;
    text!("row {row}", "{row}행")
}

pub(crate) fn column(index: i64) -> Text {
    let column = i128::from(index) + 1;
    text!("column {column}", "{column}열")
}

pub(crate) fn cell(pos: Pos) -> Text {
    let cell = cell_name(pos);
    text!("cell {cell}", "{cell} 칸")
}

pub(crate) fn should_be_at(name: &Text, pos: Option<Pos>) -> Text {
    match pos.map(cell_name) {
        Some(cell) => {
            text!("{name} should be at {cell}.", "{name}의 올바른 위치는 {cell} 칸입니다.", name)
        }
        None => {
            text!("{name} should be out.", "{name}: 이때는 격자에 없어야 합니다.", name)
        }
    }
}

pub(crate) fn should_face(name: &Text, facing: Option<Dir4>) -> Text {
    let way = facing.map_or(Text::fixed("", ""), way_name);
    text!("{name} should face {way}.", "{name}의 올바른 방향은 {way}입니다.", name, way)
}

pub(crate) fn should_have_below(name: &Text, count: i64) -> Text {
    text!(
        "{name} should have {count} below it.",
        "{name} 아래에는 {count}개가 있어야 합니다.",
        name
    )
}

pub(crate) fn should_touch(name: &Text, other: Option<Text>, is_above: bool) -> Text {
    let side = if is_above { Text::fixed("above", "위") } else { Text::fixed("below", "아래") };
    match other {
        Some(other) => text!(
            "{name} should have {other} just {side} it.",
            "{name} 바로 {side}에 있어야 하는 것은 {other}입니다.",
            name,
            other,
            side
        ),
        None => text!(
            "{name} should have nothing {side} it.",
            "{name} {side}에는 아무것도 없어야 합니다.",
            name,
            side
        ),
    }
}

pub(crate) fn should_score(actor: &Actor, score: i64) -> Text {
    let name = name(actor);
    text!("{name} should have a score of {score}.", "{name}의 올바른 점수는 {score}점입니다.", name)
}

pub(crate) fn cell_should_hold(pos: Option<Pos>, actors: &[&Actor], board: &BoardVariable) -> Text {
    let Some(cell) = pos.map(cell_name) else {
        return Text::fixed(
            "one of its entries is on no cell.",
            "어느 칸에도 있지 않은 항목이 있습니다.",
        );
    };
    let described = |actor: &Actor| {
        let name = name(actor);
        match actor
            .facing
            .map(way_name)
            .filter(|_| matches!(board.tag, Some((Property::Facing, _))))
        {
            Some(way) => text!("{name} (facing {way})", "{name}({way})", name, way),
            None => name,
        }
    };
    let list =
        Text::each(|lang| actors.iter().map(|it| described(it).get(lang).to_owned()).join(", "));
    let order = match board.stacking {
        Stacking::BottomFirst if actors.len() > 1 => Text::fixed(", from the bottom", "아래부터 "),
        Stacking::TopFirst if actors.len() > 1 => Text::fixed(", from the top", "위부터 "),
        _ => Text::fixed("", ""),
    };
    let subject = match board.content().is_some() {
        true => text!("that is cell {cell}, which", "이 칸, 즉 {cell} 칸에"),
        false => text!("cell {cell}", "{cell} 칸에"),
    };
    let kind = &board.kind.name;
    match actors {
        [] => text!(
            "{subject} should hold no {kind}.",
            "{subject} 있어야 할 {kind} 수는 0입니다.",
            subject,
            kind
        ),
        _ => text!(
            "{subject} should hold {list}{order}.",
            "{subject} 있어야 하는 것은 {order}{list}입니다.",
            subject,
            list,
            order
        ),
    }
}

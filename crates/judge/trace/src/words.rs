//! What variables mean, in the words of the game.
//!
//! A Korean particle depends on the sound before it, so names and values are followed only by
//! those that never change.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::story::{Actor, Symbol, cell_name, way_name};
use gridsim_puzzle::{Lang, Text, text};
use itertools::Itertools;

use crate::board_variable::{BoardVariable, Stacking};
use crate::property::Property;
use crate::value::Value;

const LONGEST_VALUE: usize = 60;
const ACTORS_IN_A_MOVE: usize = 3;

pub(crate) const LATER: Text = Text::fixed("only later", "나중에 처리함");

pub(crate) fn name(actor: &Actor) -> Text {
    let kind = &actor.kind.name;
    match actor.number {
        Some(number) => text!("{kind} {number}", "{number}번 {kind}", kind),
        // A name of one's own takes no article.
        None if kind.get(Lang::En).starts_with(char::is_uppercase) => kind.clone(),
        None => text!("the {kind}", "{kind}", kind),
    }
}

fn shortened(value: &str) -> String {
    match value.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}...", &value[..end]),
        None => value.to_owned(),
    }
}

pub(crate) fn meaning(
    variable: &str,
    got: Option<&str>,
    reading: Option<&Text>,
    should: &Text,
) -> Text {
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
            text!("{name} should be out.", "{name}의 경우 이 시점에는 격자에 없어야 합니다.", name)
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
            "어느 칸에도 해당하지 않는 원소가 있습니다.",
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
            "{subject} 어떤 {kind}도 있으면 안 됩니다.",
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

pub(crate) fn got_status(
    name: &Text,
    status: Option<&Symbol>,
    turn: i64,
    expected: &Value,
) -> Text {
    let status = status.map_or(Text::fixed("", ""), |it| it.name.clone());
    text!(
        "{name} was {status} in turn {turn}, for which your program otherwise has {expected} by now.",
        "{name}의 {status} 상태는 {turn}턴에 시작됐습니다. 내 코드가 다른 때와 똑같이 처리했다면 이 시점의 값은 {expected}입니다.",
        name,
        status
    )
}

/// `is_in_a_list` if the variable lists the cells that have a mark.
pub(crate) fn should_lie_on(pos: Pos, right: Option<&Symbol>, is_in_a_list: bool) -> Text {
    let cell = cell_name(pos);
    let has = right.map_or(Text::fixed("bare", "빈 칸"), |it| it.name.clone());
    match is_in_a_list {
        true => {
            text!("cell {cell} should be {has}.", "{cell} 칸의 올바른 상태는 {has}입니다.", has)
        }
        false => text!(
            "your program plays that as cell {cell}, which the input gives as: {has}.",
            "내 코드는 이 값을 {cell} 칸으로 취급하는데, 입력에서 그 칸은 {has}입니다.",
            has
        ),
    }
}

pub(crate) fn holds(variable: &str, value: &Value) -> Text {
    let value = shortened(&value.to_string());
    text!("{variable} = {value}", "{variable} = {value}")
}

/// What has become of some actors, each as it was and as it is. `None` if nothing shows.
pub(crate) fn changes(actors: &[(Actor, Actor)]) -> Option<Text> {
    let changes = actors
        .iter()
        .filter_map(|(before, after)| Some((name(after), change(before, after)?)))
        .collect_vec();
    let more = if changes.len() > ACTORS_IN_A_MOVE { ", ..." } else { "" };
    let text = |lang| {
        let alike = changes.iter().take(ACTORS_IN_A_MOVE).chunk_by(|(_, change)| change.get(lang));
        let mut parts = alike.into_iter().map(|(change, those)| {
            format!("{}: {change}", those.map(|it| it.0.get(lang)).join(", "))
        });
        parts.join("; ") + more
    };
    (!changes.is_empty()).then(|| Text::each(text))
}

fn change(before: &Actor, after: &Actor) -> Option<Text> {
    let place = match (before.pos.map(cell_name), after.pos.map(cell_name)) {
        (from, to) if from == to => None,
        (Some(from), Some(to)) => Some(text!("{from} -> {to}", "{from} -> {to}")),
        (None, Some(to)) => Some(text!("to {to}", "{to} 칸으로")),
        (_, None) => Some(Text::fixed("out", "격자에서 빠짐")),
    };
    let way = after.facing.filter(|_| before.facing != after.facing).map(way_name);
    let way = way.map(|way| text!("faces {way}", "방향 {way}", way));
    let score = before.score.zip(after.score).filter(|(from, to)| from != to);
    let score = score.map(|(from, to)| text!("score {from} -> {to}", "점수 {from} -> {to}"));
    let parts = [place, way, score].into_iter().flatten().collect_vec();
    (!parts.is_empty()).then(|| Text::each(|lang| parts.iter().map(|it| it.get(lang)).join(", ")))
}

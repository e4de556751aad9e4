//! What must hold of every game's story, on the fixtures and on random games.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use common::replay;
use gridsim_puzzle::story::Actor;
use gridsim_puzzle::{Lang, Simulation, parse};
use gridsim_replay::{Format, Replayable, turn_picture};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

/// Checks each turn's events, and returns the rules that they name.
fn check_story<G: Replayable>(game: &G) -> BTreeSet<&'static str> {
    let has_hangul = |text: &str| text.chars().any(|it| ('가'..='힣').contains(&it));
    let stage = game.stage();
    let mut rules = BTreeSet::new();
    let mut narrator = G::Narrator::new(game);
    let mut actors = G::actors(&narrator);
    while let Some(events) = game.tell_turn(&mut narrator) {
        for event in events {
            rules.insert(event.rule);
            let (en, ko) = (event.sentence.get(Lang::En), event.sentence.get(Lang::Ko));
            assert!(en.is_ascii() && en.ends_with('.') && has_hangul(ko), "{event:?}");
            assert!(event.marks.iter().all(|mark| stage.symbols.contains(&mark.symbol)));
            for change in event.changes {
                let is_same = |it: &&mut _| same_actor(it, &change);
                *actors.iter_mut().find(is_same).unwrap() = change;
            }
        }
        assert!(actors == G::actors(&narrator), "turn {} of\n{game}", narrator.turn());
    }
    assert!(rules.is_subset(&G::RULES.ids().collect()), "{rules:?}");
    rules
}

fn same_actor(a: &Actor, b: &Actor) -> bool {
    (a.number, a.kind.id) == (b.number, b.kind.id)
}

fn last_json_answer(game: &impl Replayable) -> String {
    let json = replay(game, |it| it.format = Format::Json);
    let last: Value = serde_json::from_str(json.lines().last().unwrap()).unwrap();
    assert_eq!(last["over"], true);
    last["answer"].as_str().unwrap().to_owned()
}

fn check_fixtures<G: Replayable>() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(G::NAME);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut rules = BTreeSet::new();
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "in")) {
        let game: G = parse(&fs::read_to_string(&path).unwrap()).unwrap();
        rules.extend(check_story(&game));
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(last_json_answer(&game), expected.trim(), "{path:?}");
        check_fits_a_terminal(&game);
    }
    assert_eq!(rules, G::RULES.ids().collect(), "every rule is told in some fixture");
}

fn check_fits_a_terminal(game: &impl Replayable) {
    for lang in [Lang::En, Lang::Ko] {
        let turns = "..3".parse().unwrap();
        let text = replay(game, |it| {
            it.lang = lang;
            it.width = Some(80);
            it.turns = turns;
        });
        let picture = turn_picture(game, 1, None, lang).unwrap();
        let picture = anstream::adapter::strip_str(&picture).to_string();
        assert!(picture.lines().count() <= 24, "{picture}");
        for line in text.lines().chain(picture.lines()) {
            assert!(line.width() <= 80, "{line}");
        }
    }
}

#[test]
fn hide_and_seek_fixtures() {
    check_fixtures::<hide_and_seek::Game>();
}

#[test]
fn rudolph_fixtures() {
    check_fixtures::<rudolph_rebellion::Game>();
}

#[test]
fn new_game_fixtures() {
    check_fixtures::<new_game_2::Game>();
}

fn check_ends_as_the_engine<G: Replayable>(input: &str) {
    let game: G = parse(input).unwrap();
    check_story(&game);
    let answer = game.solve().to_string();
    assert_eq!(last_json_answer(&game), answer);
    assert!(replay(&game, |_| {}).ends_with(&format!("\n\nAnswer: {answer}\n")));
}

/// From `least` to 12 distinct cells of a board, in any order, each as `row col`.
fn cells(side: u32, least: usize) -> impl Strategy<Value = Vec<String>> {
    let all = (1..=side).cartesian_product(1..=side).map(|(row, col)| format!("{row} {col}"));
    subsequence(all.collect_vec(), least..=12).prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn hide_and_seek_ends_as_the_engine(
        (side, mut starts, trees) in (2..5u32)
            .prop_flat_map(|half| (Just(2 * half + 1), cells(2 * half + 1, 0), cells(2 * half + 1, 0))),
        facings in vec(1..=2, 12),
        turns in 1..=100,
    ) {
        starts.retain(|cell| *cell != format!("{0} {0}", side / 2 + 1));
        let header = format!("{side} {} {} {turns}", starts.len(), trees.len());
        let runners = starts.iter().zip(facings).map(|(cell, facing)| format!("{cell} {facing}"));
        let input = [header].into_iter().chain(runners).chain(trees).join("\n");
        check_ends_as_the_engine::<hide_and_seek::Game>(&input);
    }

    #[test]
    fn rudolph_ends_as_the_engine(
        (side, starts) in (4..10u32).prop_flat_map(|side| (Just(side), cells(side, 2))),
        (turns, c, d) in (1..=60, 1..=4, 1..=4),
    ) {
        let santas = starts.iter().enumerate().skip(1).map(|(id, cell)| format!("{id} {cell}"));
        let header = format!("{side} {turns} {} {c} {d}\n{}", starts.len() - 1, starts[0]);
        let input = [header].into_iter().chain(santas).join("\n");
        check_ends_as_the_engine::<rudolph_rebellion::Game>(&input);
    }

    #[test]
    fn new_game_ends_as_the_engine(
        colors in vec(vec(0..3, 4), 4),
        starts in cells(4, 4),
        facings in vec(1..=4, 12),
    ) {
        let rows = colors.iter().map(|row| row.iter().join(" "));
        let pieces = starts.iter().zip(facings).map(|(cell, facing)| format!("{cell} {facing}"));
        let input = [format!("4 {}", starts.len())].into_iter().chain(rows).chain(pieces).join("\n");
        check_ends_as_the_engine::<new_game_2::Game>(&input);
    }
}

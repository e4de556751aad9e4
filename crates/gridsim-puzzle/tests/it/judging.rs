//! The tools that problems build their rules and judging data with.

use std::collections::BTreeSet;

use grid_core::{Bounds, Dir4, Dir8, Pos};
use gridsim_puzzle::judging::{Dice, Occurrences, without_chunks};
use gridsim_puzzle::{Rulebook, Text};
use itertools::Itertools;

fn outcomes<T: Ord>(mut throw: impl FnMut(&mut Dice) -> T) -> Vec<T> {
    let mut dice = Dice::new(0, 0);
    Vec::from_iter((0..1000).map(|_| throw(&mut dice)).collect::<BTreeSet<_>>())
}

#[test]
fn dice_give_every_value_asked_for_and_no_other() {
    assert_eq!(outcomes(|dice| dice.roll(3..=6)), [3, 4, 5, 6]);
    assert_eq!(outcomes(|dice| dice.roll(u32::MAX - 1..=u32::MAX)), [u32::MAX - 1, u32::MAX]);
    assert_eq!(outcomes(|dice| dice.index(3)), [0, 1, 2]);
    assert_eq!(outcomes(|dice| dice.index(0)), [0]);
    assert_eq!(outcomes(|dice| dice.pick(['a', 'b'])), ['a', 'b']);
    assert_eq!(outcomes(|dice| (dice.chance(0), dice.chance(100))), [(false, true)]);
    assert_eq!(outcomes(|dice| dice.shuffled(0..3)), (0..3).permutations(3).collect_vec());
    let patch = Bounds::new(2, 3).at(Pos::new(-1, 5)).unwrap();
    assert_eq!(outcomes(|dice| dice.cell(patch)), patch.positions().collect_vec());
}

#[test]
fn each_seed_and_stream_has_its_own_numbers() {
    let order = |(seed, stream)| Dice::new(seed, stream).shuffled(0..20);
    assert_eq!(order((1, 2)), order((1, 2)));
    assert!((0..3).cartesian_product(0..3).map(order).all_unique());
}

#[test]
fn chunks_are_left_out_from_halves_down_to_single_items() {
    let left = |items: &str| {
        without_chunks(items.as_bytes()).map(|kept| String::from_utf8(kept).unwrap()).collect_vec()
    };
    assert_eq!(left("abcd"), ["cd", "ab", "bcd", "acd", "abd", "abc"]);
    assert_eq!(left("abc"), ["c", "ab", "bc", "ac", "ab"]);
    assert_eq!(without_chunks(&[0; 1024]).count(), 2 + 4 + 8 + 16 + 32);
}

#[test]
fn occurrences_keep_the_first_and_last_turn_of_each_situation_and_way() {
    let mut seen = Occurrences::default();
    for turn in 1..=5 {
        seen.begin_turn(turn);
        seen.note(0_usize, false);
        seen.note(1_usize, turn % 2 == 0);
        seen.note_way(2_usize, if turn < 4 { Dir4::Up } else { Dir4::Left }, turn > 1);
    }
    let seen = seen.iter().map(|it| (it.situation, it.way, it.first_turn..=it.last_turn));
    let up = Some(Dir8::Up);
    let left = Some(Dir8::Left);
    let expected = [(1, None, 2..=4), (2, None, 2..=5), (2, up, 2..=3), (2, left, 4..=5)];
    assert_eq!(seen.collect_vec(), expected);
}

#[test]
fn a_rule_is_one_line_from_each_page() {
    let rules =
        Rulebook::new("# Go\n\n## a\n\nOne\nstep.\n\n## b\n\nTwo.\n", "# 가\n\n## a\n\n한 칸.\n");
    assert_eq!(rules.ids().collect_vec(), ["a", "b"]);
    assert_eq!(rules.rule("a"), Some(Text::fixed("One step.", "한 칸.")));
    assert_eq!((rules.rule("b"), rules.rule("c")), (None, None));
}

#[test]
fn a_korean_heading_names_its_rule() {
    let rules = Rulebook::new("\n## ab\nx\n## a\ny\n## c\nz", "\n## ab\n가\n## a (한 칸)\n나");
    assert_eq!(rules.name("a"), Some(Text::fixed("a", "한 칸")));
    assert_eq!(rules.rule("a"), Some(Text::fixed("y", "나")));
    assert_eq!(rules.name("ab"), Some(Text::fixed("ab", "ab")));
    assert_eq!((rules.name("c"), rules.name("")), (None, None));
}

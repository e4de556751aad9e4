//! One test for each rule. `R` is Rudolph, a digit is a santa, and `*` marks one that will skip its
//! next move. The input lists the santas in reading order.

mod drawn;

use gridsim_testkit::drawn::assert_every_rule_has_a_test;
use rudolph_rebellion::{Game, Powers, Puzzle};

use self::drawn::{plays, plays_at_most};

#[test]
fn every_rule_has_a_test() {
    assert_eq!(Game::RULES.ids().count(), 11);
    assert_every_rule_has_a_test::<Game>(include_str!("rules.rs"));
}

/// The nearest by squares, not by steps; then the larger column; then the row before the column,
/// and a stunned santa.
#[test]
fn target() {
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0 0  | 1: 1 1
        R . . 1 | . . 1 .
        . . . . | . R 2 .
        . . 2 . | . . . .
        ",
    );
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0 0 0 0 | 1: 1 2 1 1
        . . 3 . .  | . . . . .
        . . . . .  | . . 3 . .
        1 . R . 2  | . 1 . R 2*
        . . . . .  | . . . . .
        4 . . . .  | . 4 . . .
        ",
    );
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0 0    | 1: 1 2     | 2: 2 3
        . . . . . | . . .  . . | . . . . .
        . . . . . | . . .  . . | . . . . .
        . . R . 1 | . . .  1 . | . . . . .
        . . . . . | . . R  . . | . . . 1 .
        . . 2 . . | . . 2* . . | . . R . .
        ",
    );
}

#[test]
fn rudolph_move() {
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0      | 1: 1      | 2: 3
        R . . . . | . . . . . | . . . .  .
        . . . . 1 | . R . 1 . | . . R 1* .
        ",
    );
}

/// Santa 1 gets the cell that both want, though it is listed second. Then its flight pushes santa 2
/// before that one can step out of the way.
#[test]
fn santa_order() {
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0 0    | 1: 1 1
        . . . . . | . . . . .
        . . 2 . . | . . . 2 .
        . 1 . . . | . . 1 . .
        . . . . . | . . . R .
        . . . . R | . . . . .
        ",
    );
    plays(
        Powers { rudolph: 1, santa: 2 },
        "
        0: 0 0    | 1: 3 1
        R . 1 2 . | . R . 1* 2
        ",
    );
}

/// Santas 2 to 5 break ties. Santa 1 has no free step nearer, and 7 takes the nearer of two.
#[test]
fn santa_move() {
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0 0 0 0 0 0 0 | 1: 1 1 1 1 1 1 1
        2 . 7 . . . 3    | . 2 . . . . .
        . . . . . . .    | . . 7 . . . 3
        . . . . . . .    | . . . . . . .
        . . R . . 6 1    | . . . R 6 . 1
        . . . . . . .    | . . . . . . .
        . . . . . . .    | 4 . . . . . 5
        4 . . . . . 5    | . . . . . . .
        ",
    );
}

#[test]
fn rudolph_hit() {
    plays(
        Powers { rudolph: 3, santa: 1 },
        "
        0: 0 0    | 1: 4 1
        R . . . . | . . . . .
        . 1 . . . | . R . . .
        . . . . . | . . . 2 .
        . . . 2 . | . . . . .
        . . . . . | . . . . 1*
        ",
    );
}

#[test]
fn santa_hit() {
    plays(
        Powers { rudolph: 1, santa: 3 },
        "
        0: 0 0      | 1: 4 1
        R . 1 2 . . | . R 2 . 1* .
        ",
    );
    plays(
        Powers { rudolph: 2, santa: 1 },
        "
        0: 0 0    | 1: 2 1
        R . 1 2 . | . R 1* 2 .
        ",
    );
}

/// Santas 2 and 3 are pushed one cell down the diagonal, and then take their own step up.
#[test]
fn chain() {
    plays(
        Powers { rudolph: 2, santa: 1 },
        "
        0: 0 0 0    | 1: 3 1 1
        R . . . . . | . . . .  . .
        . 1 . . . . | . R . .  . .
        . . . . . . | . . . .  . .
        . . . 2 . . | . . . 1* 2 .
        . . . . 3 . | . . . .  . 3
        . . . . . . | . . . .  . .
        ",
    );
}

/// Thrown off, and then pushed off.
#[test]
fn off_board() {
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0 0    | 1: 1 1    | 2: 1 2
        1 R . . 2 | R . . 2 . | . R 2 . .
        ",
    );
    plays(
        Powers { rudolph: 2, santa: 1 },
        "
        0: 0 0  | 1: 3 0   | 2: 4 0
        R 1 . 2 | . R . 1* | . . R 1
        ",
    );
}

/// After either kind of collision; hit again; and pushed.
#[test]
fn stun() {
    plays(
        Powers { rudolph: 5, santa: 1 },
        "
        0: 0          | 1: 6           | 2: 7          | 3: 8
        R 1 . . . . . | . R . . . . 1* | . . R . . . 1 | . . . R . 1 .
        ",
    );
    plays(
        Powers { rudolph: 1, santa: 5 },
        "
        0: 0          | 1: 6           | 2: 7          | 3: 8
        R . 1 . . . . | . R . . . . 1* | . . R . . . 1 | . . . R . 1 .
        ",
    );
    plays(
        Powers { rudolph: 1, santa: 1 },
        "
        0: 0      | 1: 2       | 2: 4
        R 1 . . . | . R 1* . . | . . R 1* .
        ",
    );
    plays(
        Powers { rudolph: 3, santa: 3 },
        "
        0: 0 0        | 1: 4 4          | 2: 5 5
        R 1 2 . . . . | . R . . 2* 1* . | . . R . 2 1 .
        ",
    );
}

/// Santa 1 scores while it is stunned, but not in the turn in which it leaves.
#[test]
fn survival() {
    plays(
        Powers { rudolph: 2, santa: 1 },
        "
        0: 0 0  | 1: 3 1   | 2: 4 2  | 3: 6 3
        R 1 . . | . R . 1* | . . R 1 | . . . R
        . . . . | . . . .  | 2 . . . | . 2 . .
        . . . . | 2 . . .  | . . . . | . . . .
        2 . . . | . . . .  | . . . . | . . . .
        ",
    );
}

#[test]
fn game_end() {
    let powers = Powers { rudolph: 2, santa: 1 };
    plays_at_most(
        2,
        powers,
        "
        0: 0          | 2: 2 (over)
        R . . . . . 1 | . . R . 1 . .
        ",
    );
    plays_at_most(
        10,
        powers,
        "
        0: 0  | 1: 2 (over)
        R 1 . | . R .
        ",
    );
}

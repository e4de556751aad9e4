//! One test for each rule. `S` is the seeker, `T` a tree, and any other arrow a runner.

mod drawn;

use gridsim_testkit::drawn::assert_every_rule_has_a_test;
use hide_and_seek::{Game, Puzzle};

use self::drawn::{plays, walks};

#[test]
fn every_rule_has_a_test() {
    assert_eq!(Game::RULES.ids().count(), 11);
    assert_every_rule_has_a_test::<Game>(include_str!("rules.rs"));
}

#[test]
fn runner_start() {
    plays(
        "
        0: 0       | 1: 1       | 2: 3
        . . .  v . | . . .  . . | . . . .  .
        . . .  . . | . . S> . . | . . . Sv .
        . . S^ . . | . . .  . . | . . . .  .
        . > .  v . | . . >  . . | . . . .  .
        . . .  . . | . . .  v . | . . . v  .
        ",
    );
}

/// Those in the top corners are 3 away only after the seeker's step; the lowest only before it.
#[test]
fn runner_range() {
    plays(
        "
        0: 0       | 1: 1
        > > .  v v | > . >  . v
        . . .  . . | . . S> . .
        . . S^ . . | . . .  . .
        . . .  . . | . . .  . .
        . > .  . . | . . >  . .
        ",
    );
}

/// The one in the corner is out of range, so it does not turn either.
#[test]
fn runner_bounce() {
    plays(
        "
        0: 0       | 1: 1       | 2: 1
        . . .  . . | . . .  . . | . . . .  .
        . . .  . > | . . S> . . | . . . Sv .
        . . S^ . > | . . .  < . | . ^ < .  .
        . . .  . . | . ^ .  . . | . . . .  .
        . v .  . > | . . .  . > | . . . .  >
        ",
    );
}

#[test]
fn runner_blocked() {
    plays(
        "
        0: 0   | 1: 1   | 2: 1
        . v  . | . S> . | . .   Sv
        > S^ > | > .  < | . ^>< .
        . v  . | . ^  . | . .   .
        ",
    );
}

#[test]
fn runner_share() {
    plays(
        "
        0: 0       | 1: 2
        . . .  v . | . .   .  . .
        . v >  . . | . .   S> . .
        > > S^ . . | . >>v .  . .
        . . .  > T | . .   .  . T>
        . . .  . . | . .   .  . .
        ",
    );
}

#[test]
fn seeker_outward() {
    walks(
        "
        24v  9> 10> 11> 12v
        23^  8^  1>  2v 13v
        22^  7^  0^  3v 14v
        21^  6^  5<  4< 15v
        20^ 19< 18< 17< 16<
        ",
    );
}

#[test]
fn seeker_return() {
    walks(
        "
        24v 39v 38< 37< 36<
        25v 40v 47v 46< 35^
        26v 41v 48^ 45^ 34^
        27v 42> 43> 44^ 33^
        28> 29> 30> 31> 32^
        ",
    );
}

/// The second lap of 48 turns, and the third of 16.
#[test]
fn seeker_restart() {
    walks(
        "
        72v 57> 58> 59> 60v
        71^ 56^ 49> 50v 61v
        70^ 55^ 48^ 51v 62v
        69^ 54^ 53< 52< 63v
        68^ 67< 66< 65< 64<
        ",
    );
    walks(
        "
        40v 33> 34v
        39^ 32^ 35v
        38^ 37< 36<
        ",
    );
}

/// Five step into the seeker's row. It sees neither behind it nor three ahead.
#[test]
fn sight() {
    plays(
        "
        0: 0           | 1: 3
        . . . .  . . . | . . . .  . . .
        . . v v  v . . | . . . .  . . .
        . . . .  > > . | . . v S> . . >
        . . . S^ . . . | . . . .  . . .
        ",
    );
}

#[test]
fn tree() {
    plays(
        "
        0: 0        | 1: 1
        . . v  v  . | . . .    .  .
        . . T  T> . | . . TS>v Tv .
        . . S^ .  . | . . .    .  .
        ",
    );
}

/// One in turn 1, and two in turn 2.
#[test]
fn catch() {
    plays(
        "
        0: 0       | 1: 1       | 2: 5       | 3: 5 (over)
        . . .  v . | . . .  . . | . . . .  . | . . . .  .
        . . .  . . | . . S> . . | . . . Sv . | . . . .  .
        . . S^ > . | . . .  . > | . . . .  . | . . . Sv .
        . > .  . . | . . >  . . | . . . .  . | . . . .  .
        ",
    );
}

//! One test for each rule. A cell is white, `r` red or `#` blue. Its pieces follow, bottom first,
//! each a digit and an arrow.

mod drawn;

use gridsim_testkit::drawn::assert_every_rule_has_a_test;
use new_game_2::{Game, Puzzle};

use self::drawn::{ends_in_turn_1000, plays};

#[test]
fn every_rule_has_a_test() {
    assert_eq!(Game::RULES.ids().count(), 7);
    assert_every_rule_has_a_test::<Game>(include_str!("rules.rs"));
}

/// In turn 2, piece 1 leaves the middle of the stack with piece 2, which then goes its own way.
#[test]
fn carry() {
    plays(
        "
        0: -1     | 1: -1        | 2: -1
        .  1v . . | . . .      . | . . .  .
        2> 3> . . | . . 3>1v2> . | . . .  3>
        .  .  . . | . . .      . | . . 1v 2>
        ",
    );
}

#[test]
fn white() {
    plays(
        "
        0: -1       | 1: 1
        1> 2> 3> 4> | . . . 4>3>2>1>
        ",
    );
}

/// Piece 3 brings piece 2 onto pieces 4 and 1. Then three are reversed at once.
#[test]
fn red() {
    plays(
        "
        0: -1       | 1: 1
        .  .  1v  . | . . .         .
        2> 3> r4> . | . . r4>1v2>3> .
        ",
    );
    plays(
        "
        0: -1      | 1: -1
        1> 2> 3> r | . . . r1>2>3>
        ",
    );
}

/// Piece 2 turns at blue with piece 1 on it, and comes onto red. Piece 3 turns at the edge.
#[test]
fn bounce() {
    plays(
        "
        0: -1     | 1: -1        | 2: -1
        . 1v . .  | .     . .  . | .  .    . .
        r 2> # .  | r1v2< . #  . | r  .    # .
        . .  . 3> | .     . 3< . | 1v 2>3< . .
        ",
    );
}

#[test]
fn blocked() {
    plays(
        "
        0: -1      | 1: -1        | 2: -1
        .  1v  . . | .  .     . . | .  .   . .
        #  r2> # . | #  r2<1v # . | #  r2> # .
        .  .   . . | .  .     . . | .  1v  . .
        3< #   . . | 3> #     . . | 3< #   . .
        ",
    );
}

/// Pieces 4 and 5 never get their move. Then three come onto two.
#[test]
fn four() {
    plays(
        "
        0: -1      | 1: 1 (over)
        .  2v .  . | .  .        . .
        1> 5> 3< . | .  5>1>2v3< . .
        4> .  .  . | 4> .        . .
        ",
    );
    plays(
        "
        0: -1       | 1: 1 (over)
        .  2v .  .  | . . .          .
        1> 4> 5> 3< | . . 5>3<4>1>2v .
        ",
    );
}

/// With no limit, `fixtures/programs/new-game-2/lists.py` ends these in turns 1000 and 1001.
#[test]
fn turn_limit() {
    ends_in_turn_1000(
        "1000",
        "
        r   .   4v  r   #   2>
        .   #   r   r5^ r   #
        .   .   #   .   r   1v
        .   .   3<  r   r   .
        .   .   .   r   r   r
        .   r   .   r   .   #
        ",
    );
    ends_in_turn_1000(
        "-1",
        "
        #   #   .   .   .   #
        .   .   r   .   #4> #
        .   #   r   1<  .   .
        #   r   .   r   2^  r
        .   .   5>  r   .   r
        #3< #   .   .   .   .
        ",
    );
}

/// Each line is labelled with the turn in which that same program ends its game.
#[test]
fn the_judges_games_at_the_turn_limit() {
    for line in include_str!("../../src/judging/cases/at-the-limit.txt").lines() {
        let (turn, game) = line.split_once(':').unwrap();
        let (turn, game): (u32, Game) = (turn.parse().unwrap(), game.parse().unwrap());
        assert_eq!(game.solve().ending_turn, (turn <= 1000).then_some(turn), "{line}");
    }
}

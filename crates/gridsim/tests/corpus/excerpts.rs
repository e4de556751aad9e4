//! The first wrong move, and the lines that led to it.

use gridsim_exec::Options;
use gridsim_testkit::programs::read_list;
use gridsim_trace::Fault;

use crate::edited::{HIDE, NEW_GAME, PROBLEMS, RUDOLPH, Told, source, with_edits};

fn slip(problem: &str, list: &str, name: &str) -> Told {
    let slip = read_list(problem, list).into_iter().find(|it| it.name == name).unwrap();
    source(problem, &slip.base, &slip.text(), Options::default())
}

#[test]
#[ignore = "needs Python"]
fn a_seeker_that_turns_late_is_not_blamed_on_its_sight() {
    let edits = [
        (
            "global sx, sy, forward\n    d = facing()",
            "global sx, sy, forward, look\n    look = d = facing()",
        ),
        ("def catch() -> int:\n    d = facing()", "def catch() -> int:\n    d = look"),
        ("forward = True\n\n\ndef in_range", "forward, look = True, 0\n\n\ndef in_range"),
    ];
    let told = with_edits(HIDE, "board.py", &edits);
    assert_eq!(told.rules[0], "seeker-outward", "{}", told.text);
    told.shows("look = d = facing()");
}

#[test]
#[ignore = "needs Python"]
fn collisions_that_wait_for_all_santas_break_the_order() {
    let edits = [
        (
            "        land(s, x + mx * d, y + my * d, mx, my)",
            "        hits.append((s, x + mx * d, y + my * d, mx, my))",
        ),
        ("    move_rudolph(turn)\n", "    move_rudolph(turn)\n    hits = []\n"),
        (
            "            move_santa(i, turn)\n",
            "            move_santa(i, turn)\n    for it in hits:\n        land(*it)\n",
        ),
    ];
    let told = with_edits(RUDOLPH, "board.py", &edits);
    assert_eq!(
        (told.rules[0], told.wrong_move),
        ("santa-order", Some(Fault::TooEarly)),
        "{}",
        told.text
    );
}

#[test]
#[ignore = "needs Python"]
fn a_stun_that_is_too_long_is_told_as_a_stun() {
    let told = with_edits(RUDOLPH, "board.py", &[("wake[s] = t + 2", "wake[s] = t + 3")]);
    assert_eq!(told.rules[0], "stun", "{}", told.text);
    told.shows("wake[s] = t + 3");
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn a_table_is_shown_with_the_move_that_read_it() {
    for (base, right, wrong, reader) in [
        ("board.py", "[1, 0, 3, 2]", "[1, 0, 3, 3]", "back[d]"),
        ("solution.cpp", "{0, 1, -1, 0, 0}", "{0, 1, 1, 0, 0}", "dy["),
        ("Solution.java", "{1, 0, -1, 0}", "{1, 0, 1, 0}", "dc[dir[i]]"),
    ] {
        let told = with_edits(NEW_GAME, base, &[(right, wrong)]);
        told.shows(wrong);
        let mut values = told.excerpt.iter().flat_map(|it| &it.values);
        assert!(values.any(|(expression, _)| expression.starts_with(reader)), "{}", told.text);
        assert!(told.excerpt.len() <= 15 && told.excerpt.is_sorted_by_key(|it| it.line));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_move_may_differ_be_missing_or_be_extra() {
    for (right, wrong, fault) in [
        ("mx, my = -dx[way], -dy[way]", "mx, my = -dy[way], -dx[way]", Fault::Differs),
        ("if way == -1:", "if way in (-1, 3):", Fault::Missing),
        ("best, way = dist(x, y), -1", "best, way = 10**9, -1", Fault::Extra),
    ] {
        let told = with_edits(RUDOLPH, "board.py", &[(right, wrong)]);
        assert_eq!(told.wrong_move, Some(fault), "{}", told.text);
        told.shows(wrong);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_known_mistake_is_told_beside_the_wrong_move() {
    let told =
        with_edits(HIDE, "board.py", &[("[y]:\n            continue", "[y]:\n            break")]);
    told.says("Known mistake: tree-blocks-sight").shows("if tree[x][y]:");
    assert_eq!(told.finding, Some("divergence"));
}

#[test]
#[ignore = "needs Python"]
fn a_crash_in_a_small_array_shows_where_that_was_made() {
    let small = "wake = [0] * 20";
    let told = with_edits(RUDOLPH, "board.py", &[("wake = [0] * (p + 1)", small)]);
    told.finds("too-large").shows(small);
}

#[test]
#[ignore = "needs g++"]
fn a_crash_in_every_game_is_shown_in_the_form_that_the_program_reads() {
    let told = slip(NEW_GAME, "excerpt-tuning/slips", "letters-carries-only-itself");
    assert!(!told.input.as_ref().unwrap().starts_with("1\n"), "{}", told.text);
    told.shows("from.find(m.name)");
}

#[test]
#[ignore = "needs Python"]
fn a_loop_that_is_a_turn_short_or_runs_once_a_move_is_watched() {
    let short = with_edits(HIDE, "board.py", &[("range(1, k + 1)", "range(1, k)")]);
    short.says("before its loop of turns has run once").shows("range(1, k)");

    let edits = [
        (
            "turn = 0\nwhile True:\n    turn += 1\n",
            "for step in range(1001 * k):\n    turn = step // k + 1\n",
        ),
        ("    for i in range(k):\n        if move(i):", "    else:\n        if move(step % k):"),
        ("if color[nx][ny] == 1:", "if color[nx][ny] == 1 and len(moving) > 2:"),
    ];
    let by_moves = with_edits(NEW_GAME, "board.py", &edits);
    assert_eq!((by_moves.finding, by_moves.rules[0]), (Some("divergence"), "red"));
    by_moves.shows("len(moving) > 2");
}

/// They keep facings as steps, boards column first, stacks as strings, and cells in numpy's arrays.
#[test]
#[ignore = "needs Python with numpy, g++ and Java"]
fn each_style_of_program_gets_a_wrong_move_and_its_faulty_line() {
    for problem in PROBLEMS {
        let slips = read_list(problem.name, "excerpt-tuning/slips");
        for slips in slips.chunk_by(|a, b| a.base == b.base) {
            let is_shown = slips.iter().any(|slip| {
                let told = source(problem.name, &slip.base, &slip.text(), Options::default());
                let faulty = slip.faulty_lines();
                told.wrong_move.is_some() && told.excerpt.iter().any(|it| faulty.contains(&it.line))
            });
            assert!(is_shown, "{}/{}", problem.name, slips[0].base);
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_moves_claim_no_facing_that_was_not_read_and_survive_an_abrupt_exit() {
    let exit = "print(answer, flush=True)\nimport os\nos._exit(0)";
    let edits = [("tree[r - 1][c - 1] = True", "pass"), ("print(answer)", exit)];
    let told = with_edits(HIDE, "board.py", &edits);
    told.says("the seeker: (").does_not_say("), faces").does_not_say("when it stops");
    told.shows("if tree[x][y]:");
}

#[test]
#[ignore = "needs g++"]
fn a_facing_is_not_called_right_before_a_step_that_goes_wrong() {
    let told = with_edits(HIDE, "solution.cpp", &[("r.dir ^= 2;", "r.dir ^= 1;")]);
    told.does_not_say("runner 1: faces").shows("r.dir ^= 1;");
}

#[test]
#[ignore = "needs Java"]
fn leaving_a_queue_for_a_moment_is_no_move() {
    // Line 107 takes each runner off a queue. In both games the program puts it back unchanged.
    for name in ["blocked-ends-escape", "sight-column-not-scaled"] {
        let told = slip(HIDE, "excerpt-tuning-2/slips", name);
        assert!(told.wrong_move.is_some(), "{}", told.text);
        told.does_not_say("-> (4, 4) the same (line 107)").does_not_say("out the same (line 107)");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_statement_that_does_nothing_is_shown() {
    let told = with_edits(NEW_GAME, "board.py", &[("moving.reverse()", "reversed(moving)")]);
    told.shows("reversed(moving)");
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_stack_that_is_wrong_from_its_first_landing_is_followed() {
    for (name, rule) in [("moved-go-underneath", "white"), ("reversed-floor-off-by-one", "red")] {
        let told = slip(NEW_GAME, "excerpt-tuning-2/slips", name);
        assert_eq!(told.rules[0], rule, "{}", told.text);
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn a_program_that_plays_on_past_the_end_is_shown_what_should_stop_it() {
    slip(RUDOLPH, "watch-tuning/slips", "runs-on-with-nobody-playing").shows("while turn < self.m");
    slip(NEW_GAME, "excerpt-tuning-2/slips", "break-without-label").shows("break;");
}

#[test]
#[ignore = "needs g++"]
fn a_runner_that_is_neither_caught_nor_scored_was_not_seen() {
    let told = with_edits(HIDE, "solution.cpp", &[("sx + vx * s;", "sx + vx;")]);
    assert_eq!(told.rules[0], "sight", "{}", told.text);
}

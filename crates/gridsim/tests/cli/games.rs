//! `solve`, `validate`, `gen` and `rules`.

use std::fs;

use crate::{PROBLEMS, RUDOLPH_GAME, assert_refuses, gridsim, has_hangul, root, stderr, stdout};

#[test]
fn a_problem_goes_by_its_name_a_prefix_or_an_alias() {
    let names = [["hide", "술래잡기"], ["r", "루돌프"], ["17837", "새로운게임2"]];
    for (problem, others) in PROBLEMS.into_iter().zip(names) {
        let answer = fs::read(root().join(format!("fixtures/{problem}/dense-1.out"))).unwrap();
        for name in others.into_iter().chain([problem]) {
            let mut solve = gridsim(&format!("solve {name} fixtures/{problem}/dense-1.in"));
            solve.assert().success().stdout(answer.clone()).stderr("");
        }
    }
    assert_refuses(&mut gridsim("solve chess"), "the problems are hide-and-seek");
}

#[test]
fn other_names_and_decomposed_korean_are_known() {
    let rudolph = "\u{1105}\u{116e}\u{1103}\u{1169}\u{11af}\u{1111}\u{1173}";
    for (name, problem) in [
        ("이상한 윷놀이", "new-game-2"),
        ("이상한\u{a0}윷놀이", "new-game-2"),
        ("boj17837", "new-game-2"),
        ("Rudolph’s Rebellion", "rudolph-rebellion"),
        (rudolph, "rudolph-rebellion"),
        ("hide-and-seek/", "hide-and-seek"),
    ] {
        let page = fs::read(root().join(format!("crates/{problem}/RULES.md"))).unwrap();
        gridsim("rules").arg(name).assert().success().stdout(page);
    }
    let stun = "\u{1100}\u{1175}\u{110c}\u{1165}\u{11af}";
    assert!(stdout(&gridsim("rules rudolph").arg(stun).assert()).starts_with("stun: "));
}

#[test]
fn a_batch_keeps_the_answers_before_a_bad_game() {
    for threads in [1, 2] {
        let batch = format!("3\n{RUDOLPH_GAME}{RUDOLPH_GAME}5 1 1 2 1\n1 1\n1 9 9\n");
        let run =
            gridsim(&format!("solve rudolph --threads {threads}")).write_stdin(batch).assert();
        let message = stderr(&run.code(2).stdout("#1 3\n#2 3\n"));
        assert!(message.contains("game 3") && message.contains("<stdin>:10:3"), "{message}");
    }
}

#[test]
fn a_game_of_another_problem_is_recognised() {
    for command in ["solve", "validate", "replay"] {
        let mut mixed_up = gridsim(&format!("{command} hide -"));
        assert_refuses(mixed_up.write_stdin(RUDOLPH_GAME), "a valid game of rudolph-rebellion");
    }
}

#[test]
fn the_flag_or_else_the_locale_sets_the_language() {
    let error = |flag: &str, locale: &str| {
        let mut solve = gridsim(&format!("solve rudolph {flag}"));
        stderr(&solve.env("LANGUAGE", locale).write_stdin("5 x").assert().code(2))
    };
    assert!(has_hangul(&error("--lang ko", "en")) && !has_hangul(&error("--lang=en", "ko")));
    assert!(has_hangul(&error("", "ko_KR")) && !has_hangul(&error("", "en_US")));
}

#[test]
fn validate_tells_three_outcomes_apart() {
    gridsim("validate rudolph").write_stdin(RUDOLPH_GAME).assert().code(0);
    let too_wide = gridsim("validate rudolph").write_stdin("51 1 1 2 1\n1 1\n1 1 2").assert();
    assert!(stdout(&too_wide.code(1)).contains("51"));
    assert_refuses(&mut gridsim("validate rudolph no-such.in"), "no-such.in");
}

#[test]
fn generated_games_are_legal_and_follow_the_seed() {
    for problem in PROBLEMS {
        let batch =
            |seed| stdout(&gridsim(&format!("gen {problem} --count 30 --seed {seed}")).assert());
        assert!(batch(1).starts_with("30\n") && batch(1) == batch(1) && batch(1) != batch(2));
        gridsim(&format!("validate {problem}")).write_stdin(batch(1)).assert().success();
    }
    let at_the_limit = stdout(&gridsim("gen new --profile ends-1000").assert());
    gridsim("solve new").write_stdin(at_the_limit).assert().stdout("1000\n");
    assert_refuses(&mut gridsim("gen rudolph --profile nothing"), "chains");
}

/// People keep seeds in place of games, so these bytes may not change with a platform or a release.
#[test]
fn generated_bytes_stay_the_same() {
    let digests = PROBLEMS.map(|problem| {
        let batch = stdout(&gridsim(&format!("gen {problem} --count 200")).assert());
        batch.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    });
    assert_eq!(digests, [0x8013_379B, 0x5FF9_0789, 0xB239_CC87]);
}

#[test]
fn rules_are_printed_whole_or_one_by_one() {
    let page = fs::read(root().join("crates/new-game-2/RULES.ko.md")).unwrap();
    gridsim("rules 17837 --lang ko").assert().stdout(page);
    assert!(stdout(&gridsim("rules rudolph chain").assert()).starts_with("chain: A santa"));
    assert_refuses(&mut gridsim("rules rudolph chian"), "chain");
}

#[test]
fn a_rule_is_found_by_its_korean_name() {
    assert!(stdout(&gridsim("rules 루돌프 기절").assert()).starts_with("stun: A santa"));
    for name in [&["산타 이동"][..], &["산타이동"], &["산타", "이동"], &["santa-move"]]
    {
        let rule = stdout(&gridsim("rules 루돌프 --lang ko").args(name).assert());
        assert!(rule.starts_with("santa-move (산타 이동): 산타는"), "{rule}");
    }
    assert_refuses(&mut gridsim("rules 루돌프 졸음 --lang ko"), "stun (기절)");
}

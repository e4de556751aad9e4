//! Help and completions.

use crate::{assert_refuses, gridsim, has_hangul, stderr, stdout};

const COMMANDS: [&str; 7] = ["solve", "validate", "replay", "rules", "gen", "judge", "completions"];

#[test]
fn each_command_has_an_example_and_explains_each_argument_in_both_languages() {
    for command in COMMANDS {
        let [en, ko] = ["en", "ko"]
            .map(|lang| stdout(&gridsim(&format!("{command} --help --lang {lang}")).assert()));
        let (_, example) = en.split_once("Example:").unwrap();
        assert!(example.contains(&format!("gridsim {command} ")), "{en}");
        let arguments = ko.lines().map(str::trim).filter(|line| line.starts_with(['-', '<', '[']));
        assert!(arguments.clone().count() >= 3, "{ko}");
        for line in arguments {
            let (_, about) = line.split_once("  ").unwrap_or_default();
            let about = about.trim_start();
            // Clap's own `[default: …]` is no explanation.
            assert!(has_hangul(about) && !about.starts_with('['), "{line}");
        }
    }
}

#[test]
fn korean_help_has_no_english_line() {
    for command in COMMANDS.into_iter().chain([""]) {
        let help = stdout(&gridsim(&format!("{command} --help --lang ko")).assert().success());
        let (help, _example) = help.split_once("\n예:").unwrap();
        assert!(help.lines().all(|line| line.is_empty() || has_hangul(line)), "{help}");
        assert!(!help.contains("default") && !help.contains("possible"), "{help}");
    }
    assert_refuses(gridsim("").env("LANGUAGE", "ko"), "사용법: gridsim");
}

#[test]
fn usage_errors_come_in_the_users_language() {
    for (arguments, en, ko) in [
        ("", "requires a subcommand", "명령이 필요합니다: solve"),
        ("slove", "'solve'", "비슷한 이름: solve"),
        ("solve", "were not provided", "빠졌습니다: <PROBLEM>"),
        ("solve chess", "the problems are", "'chess'. 문제는 다음 중"),
        ("solve ru --thread 1", "unexpected argument", "비슷한 이름: --threads"),
        ("solve ru --threads", "a value is required", "값이 필요합니다"),
        ("solve ru --threads 0", "invalid value '0'", "1 이상이어야"),
        ("gen ru --seed x", "invalid value 'x'", "정수여야"),
        ("gen ru --seed 99999999999999999999", "too large", "너무 큰"),
        ("gen ru --seed 1 --seed 2", "multiple times", "한 번만"),
        ("gen ru --count 0", "from 1 to", "1 이상"),
        ("replay ru --format pdf", "text, json, html", "가능한 값: text, json, html"),
        ("judge ru a.py --json=yes", "unexpected value", "쓸 수 없는 값입니다: 'yes'"),
        ("judge ru a.py -- b", "cannot be used with", "함께 쓸 수 없는"),
    ] {
        assert_refuses(&mut gridsim(&format!("--lang en {arguments}")), en);
        let report = stderr(&gridsim(&format!("--lang ko {arguments}")).assert().code(2));
        assert!(report.starts_with("오류: ") && report.contains(ko), "{report}");
        assert!(report.lines().all(|line| line.is_empty() || has_hangul(line)), "{report}");
    }
}

#[test]
fn the_judge_says_that_it_is_no_sandbox() {
    assert!(stdout(&gridsim("judge --help").assert()).contains("not a sandbox"));
}

#[test]
fn completions_know_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = stdout(&gridsim(&format!("completions {shell}")).assert().success());
        assert!(script.contains("validate") && script.contains("time-limit"), "{shell}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_problem() {
    let script = stdout(&gridsim("completions bash").assert())
        + "\nCOMP_WORDS=(gridsim solve ru); COMP_CWORD=2; _gridsim gridsim ru solve\n\
           echo ${COMPREPLY[@]}";
    assert_cmd::Command::new("bash").write_stdin(script).assert().stdout("rudolph-rebellion\n");
}

#[test]
fn bad_flag_values_say_what_is_expected() {
    assert_refuses(&mut gridsim("judge rudolph a.py --time-limit soon"), "1.5s");
    assert_refuses(&mut gridsim("judge rudolph a.py --memory-limit 0"), "64K");
    assert_refuses(&mut gridsim("replay rudolph --turns 5..2"), "--turns");
}

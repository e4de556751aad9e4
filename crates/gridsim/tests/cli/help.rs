//! Help and completions.

use crate::{assert_refuses, gridsim, has_hangul, stdout};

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
        for line in arguments.filter(|line| !line.contains("--help")) {
            assert!(has_hangul(line), "{line}");
        }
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

//! A problem's own binary, run as a user runs it.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use gridsim_puzzle::{Puzzle, Text};

use crate::Problem;
use crate::fixtures::sample;
use crate::reading::batch;
use crate::words::assert_says;

#[derive(Debug, PartialEq)]
struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn success(out: &str) -> Self {
        Self { code: Some(0), out: out.to_owned(), err: String::new() }
    }

    #[track_caller]
    fn assert_fails_naming(&self, culprit: &str) {
        assert_eq!((self.code, &*self.out), (Some(2), ""), "{self:?}");
        assert!(self.err.contains(culprit), "{culprit:?} is not in {self:?}");
    }
}

fn command<P: Problem>(arguments: &[&str]) -> Command {
    let mut command = Command::new(P::BINARY);
    command.args(arguments).stdout(Stdio::piped());
    command.env("LANGUAGE", "en");
    command
}

/// `input` must fit a pipe's buffer.
fn run(command: &mut Command, input: &str) -> Run {
    let (stdin, mut feed) = io::pipe().unwrap();
    feed.write_all(input.as_bytes()).unwrap();
    drop(feed);
    let output = command.stdin(stdin).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code(), out, err }
}

/// And prints the answer, and nothing else.
pub fn reads_a_file_or_standard_input<P: Problem>() {
    let game = sample::<P::Game>();
    let answer = Run::success(&game.output);
    assert_eq!(run(&mut command::<P>(&[game.path.to_str().unwrap()]), ""), answer);
    assert_eq!(run(&mut command::<P>(&[]), &game.input), answer);
    assert_eq!(run(&mut command::<P>(&["-"]), &game.input), answer);
}

/// Up to a bad game, which is an error.
pub fn numbers_the_answers_of_a_batch<P: Problem>() {
    let game = sample::<P::Game>();
    let answers = format!("#1 {0}#2 {0}", game.output);
    assert_eq!(run(&mut command::<P>(&[]), &batch([&game.input; 2])), Run::success(&answers));

    let cut_short = run(&mut command::<P>(&[]), &batch([&*game.input, &game.input, "x\n"]));
    assert_eq!((cut_short.code, cut_short.out), (Some(2), answers));
}

/// Standard output keeps to the answer.
pub fn notes_a_title_on_standard_error<P: Problem>() {
    let game = sample::<P::Game>();
    let titled = run(&mut command::<P>(&[]), &format!("Input:\n{}", game.input));
    assert_eq!((titled.code, titled.out), (Some(0), game.output));
    assert!(titled.err.contains("`Input:`"), "{}", titled.err);
}

/// The note on what is skipped goes to standard error.
pub fn answers_examples_pasted_with_their_answers<P: Problem>() {
    let game = sample::<P::Game>();
    let example = format!("{}예제 출력 1\n{}", game.input, game.output);
    for (count, answers) in [(1, game.output.clone()), (2, format!("#1 {0}#2 {0}", game.output))] {
        let pasted = run(&mut command::<P>(&[]), &example.repeat(count));
        assert_eq!((pasted.code, pasted.out), (Some(0), answers));
        assert_eq!(pasted.err.matches("`예제 출력 1`").count(), 1, "{}", pasted.err);
    }
}

/// With `--help` or `-h`, wherever it stands.
pub fn explains_itself<P: Problem>() {
    for arguments in [&["--help"][..], &["-h"], &["no-such.in", "--help"]] {
        let help = run(&mut command::<P>(arguments), "");
        assert_eq!((help.code, &*help.err), (Some(0), ""));
        assert!(help.out.contains(&format!("{} [FILE]", P::Game::NAME)), "{}", help.out);
    }
}

/// With exit code 2, and the place.
pub fn refuses_bad_input_with_no_answer<P: Problem>() {
    let game = sample::<P::Game>();
    let one_line_too_many = format!("<stdin>:{}:1", game.input.lines().count() + 1);
    run(&mut command::<P>(&[]), "").assert_fails_naming("<stdin>");
    run(&mut command::<P>(&[]), "5 x\n").assert_fails_naming("<stdin>:1:3");
    run(&mut command::<P>(&[]), &(game.input + "1 1 1\n")).assert_fails_naming(&one_line_too_many);
}

/// With exit code 2, though standard input has a game.
pub fn refuses_bad_arguments<P: Problem>() {
    let game = sample::<P::Game>();
    let [file, folder] = [&game.path, game.path.parent().unwrap()].map(|it| it.to_str().unwrap());
    let refuses = |arguments: &[&str], culprit: &str| {
        run(&mut command::<P>(arguments), &game.input).assert_fails_naming(culprit);
    };
    refuses(&["no-such.in"], "no-such.in");
    refuses(&[folder], folder);
    refuses(&["--fast"], "`--fast`");
    refuses(&["--fast", file], "`--fast`");
    refuses(&[file, "second.in"], "`second.in`");
}

/// As when `head` has seen enough.
pub fn ends_quietly_at_a_closed_pipe<P: Problem>() {
    let game = sample::<P::Game>().input;
    for (arguments, input) in [(&[][..], &*game), (&[], &batch([&game; 3])), (&["--help"], "")] {
        let (listener, stdout) = io::pipe().unwrap();
        drop(listener);
        assert_eq!(run(command::<P>(arguments).stdout(stdout), input), Run::success(""));
    }
}

/// In all but the answer.
pub fn speaks_the_locales_language<P: Problem>() {
    let game = sample::<P::Game>();
    let says = |arguments: &[&str], input: &str, en: &str, ko: &str| {
        let [english, korean] = ["en_US.UTF-8", "ko_KR.UTF-8"].map(|locale| {
            let Run { out, err, .. } = run(command::<P>(arguments).env("LANGUAGE", locale), input);
            out + &err
        });
        assert_says(&Text::new(english, korean), en, ko);
    };
    says(&["--help"], "", "Usage:", "사용법:");
    says(&[], "5 x\n", "error: expected a whole number", "오류: 첫 줄");
    says(&[], &format!("Input:\n{}", game.input), "note: <stdin>: skipped", "참고: <stdin>: ");
    says(&["--fast"], "", "unexpected argument", "알 수 없는 인자");
    says(&["no-such.in"], "", "no such file", "그런 파일이 없습니다");
    says(&["."], "", "a folder", "폴더입니다");
    let in_korean = run(command::<P>(&[]).env("LANGUAGE", "ko:en"), &game.input);
    assert_eq!(in_korean, Run::success(&game.output));
    if cfg!(target_os = "linux") {
        let mut by_locale = command::<P>(&["--help"]);
        by_locale.env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8");
        assert!(run(&mut by_locale, "").out.contains("사용법:"));
    }
}

/// A lost answer is never a success. Only where there is a `/dev/full`.
pub fn reports_a_full_disk<P: Problem>() {
    let game = sample::<P::Game>().input;
    for (arguments, input) in [(&[][..], &*game), (&[], &batch([&game; 3])), (&["--help"], "")] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        run(command::<P>(arguments).stdout(full), input).assert_fails_naming("cannot write");
    }
}

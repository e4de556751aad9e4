//! A full disk, a closed pipe, Ctrl-C.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::{BINARY, root};

const GAME: &str = "fixtures/rudolph-rebellion/worst-case.in";

/// `$0` is gridsim. Returns the exit code and standard error.
fn shell(script: &str) -> (Option<i32>, String) {
    let mut bash = Command::new("bash");
    bash.args(["-o", "pipefail", "-c", script, BINARY]).current_dir(root()).env("LANGUAGE", "en");
    let output = bash.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_full_disk_is_an_ordinary_error() {
    let on_games = ["solve", "validate", "replay"].map(|it| format!("{it} rudolph {GAME}"));
    let others = ["rules rudolph", "gen rudolph", "completions bash"].map(String::from);
    for command in on_games.into_iter().chain(others) {
        let (code, message) = shell(&format!(r#""$0" {command} > /dev/full"#));
        assert!(code == Some(2) && message.contains("cannot write"), "{command}: {message}");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let endless = r#""$0" gen rudolph --profile tiny --count 99999999"#;
    for script in [format!(r#""$0" replay r {GAME}"#), format!(r#"{endless} | "$0" solve r"#)] {
        assert_eq!(shell(&format!("{script} | head -1")), (Some(0), String::new()));
    }
}

#[test]
fn a_write_that_fails_halfway_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.txt");
    shell(&format!(r#""$0" replay r {GAME} --turns 1 -o {path:?}"#));
    let old = fs::read_to_string(&path).unwrap();
    let (code, message) =
        shell(&format!(r#"trap '' XFSZ; ulimit -f 8; "$0" replay r {GAME} -o {path:?}"#));
    assert!(code == Some(2) && message.contains("cannot write"), "{message}");
    assert_eq!(fs::read_to_string(path).unwrap(), old);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_request_to_stop_leaves_nothing_behind() {
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP] {
        let [temporary, notes] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let note = notes.path().join("child");
        let script = format!("sleep 60 & echo $! > {note:?}; wait");
        // The tests themselves may run under `nohup`.
        let mut judge = Command::new("env");
        judge.args(["--default-signal=HUP", BINARY]);
        judge.args(["judge", "rudolph", "--time-limit", "600", "--", "bash", "-c", &script]);
        judge.env("TMPDIR", temporary.path()).stdout(Stdio::null());
        let mut judge = judge.spawn().unwrap();
        let child = eventually(|| fs::read_to_string(&note).ok()?.trim().parse::<u32>().ok());

        send(signal, &judge);
        assert_eq!(judge.wait().unwrap().code(), Some(130), "{signal:?}");
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
        // A process that has ended but is not yet reaped has no working folder.
        eventually(|| fs::read_link(format!("/proc/{child}/cwd")).err());
    }
}

#[test]
fn the_failing_game_shows_at_once_and_outlives_an_interrupt() {
    let folder = tempfile::tempdir().unwrap();
    let mut judge = Command::new(BINARY);
    judge.args(["judge", "rudolph", "--lang=en", "--json", "--save"]).arg(folder.path());
    judge
        .args(["--", "sh", "-c", "sleep 0.2; echo -7"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut judge = judge.spawn().unwrap();
    let early = BufReader::new(judge.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
    let early = early.take_while(|line| !line.starts_with("Expected:")).skip(2).collect::<Vec<_>>();

    send(Signal::INT, &judge);
    let output = judge.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["verdict"]), (Some(130), &"wrong-answer".into()));
    assert_eq!(report["input"], early.join("\n") + "\n");
    assert_eq!(
        report["input"],
        fs::read_to_string(folder.path().join("rudolph-rebellion-1.in")).unwrap()
    );
}

#[test]
fn time_for_which_the_judge_is_suspended_is_not_the_programs() {
    // Each run stops the judge, as Ctrl-Z does, for longer than the limit.
    let script = r#"kill -STOP $PPID; sleep 1.2; kill -CONT $PPID; "$0" solve r"#;
    let mut judge = Command::new(BINARY);
    judge.args(["judge", "rudolph", "--games", "1", "--form", "single", "--time-limit", "1"]);
    let output = judge.args(["--", "bash", "-c", script, BINARY]).output().unwrap();
    assert_eq!(output.status.code(), Some(0), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
fn under_nohup_the_judge_outlives_its_terminal() {
    let notes = tempfile::tempdir().unwrap();
    let [started, go] = ["started", "go"].map(|name| notes.path().join(name));
    let script =
        format!(r#"touch {started:?}; until [ -e {go:?} ]; do sleep 0.05; done; "$0" solve r"#);
    let mut judge = Command::new("nohup");
    judge.args([BINARY, "judge", "rudolph", "--games", "2", "--time-limit", "60"]);
    judge.args(["--", "bash", "-c", &script, BINARY]);
    let mut judge = judge.stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| started.metadata().ok());

    send(Signal::HUP, &judge);
    fs::write(go, "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

#[test]
fn an_interrupted_replay_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let names = || fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    let path = folder.path().join("game.txt");
    let mut replay = Command::new(BINARY);
    let mut replay = replay
        .args(["replay", "r", GAME, "--lang=en", "-o"])
        .arg(&path)
        .current_dir(root())
        .spawn()
        .unwrap();
    eventually(|| names().next());

    send(Signal::INT, &replay);
    replay.wait().unwrap();
    assert_eq!(names().collect::<Vec<_>>(), ["game.txt"]);
    assert!(fs::read_to_string(path).unwrap().contains("== Turn 1000 =="));
}

fn send(signal: Signal, child: &Child) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

fn eventually<T>(probe: impl Fn() -> Option<T>) -> T {
    let after_a_pause = |_| {
        std::thread::sleep(Duration::from_millis(20));
        probe()
    };
    (0..1500).find_map(after_a_pause).expect("it should have happened within 30 s")
}

//! Every way a run can end, by one Rust program that does what its input says.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use gridsim_runner::{BuildError, Ending, Error, Limits, Run, Start};
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};

use super::helpers::*;
use crate::limits::MIB;
use crate::prepare::prepare;
use crate::process::Program;
use crate::{Options, Submission};

const ACTOR: &str = r#"
use std::{env, fs, hint::black_box, io::{self, Write}, process::{self, Command}, thread, time::Duration};
fn sleep() { thread::sleep(Duration::from_secs(600)) }
fn child(detached: bool) {
    let mut command = Command::new(env::current_exe().unwrap());
    #[cfg(unix)]
    if detached { std::os::unix::process::CommandExt::process_group(&mut command, 0); }
    println!("{}", command.arg("child").spawn().unwrap().id());
}
fn main() {
    if env::args().len() > 1 { return sleep(); }
    let mut order = String::new();
    io::stdin().read_line(&mut order).unwrap();
    match order.trim() {
        "exit" => process::exit(3),
        "panic" => panic!("oops"),
        "segfault" => unsafe { black_box(8 as *mut u8).write_volatile(1) },
        "bytes" => { eprintln!("noise"); io::stdout().write_all(b"\xb4\xe4").unwrap() }
        "flood" => loop { println!("{:1000}", 1) },
        "flood stderr" => { eprintln!("first"); loop { eprintln!("{:>1000}", "more") } }
        "flood file" => { let mut file = fs::File::create("log").unwrap(); loop { writeln!(file, "{:100}", 1).unwrap() } }
        "hog" => for _ in 0..2048 { black_box(vec![1_u8; 1 << 20]).leak(); },
        "spike" => drop(black_box(vec![1_u8; 130 << 20])),
        "vast" => drop(black_box(vec![1_u8; 1 << 60])),
        "litter" => { print!("{}", fs::exists("litter").unwrap()); fs::create_dir("litter").unwrap() }
        "leave child" => child(false),
        "leave detached child" => child(true),
        "hang" => { child(false); child(true); fs::create_dir("ready").unwrap(); sleep() }
        _ => {}
    }
}"#;

fn actor() -> Arc<Program> {
    build("actor.rs", ACTOR)
}

/// Waits for the processes whose ids a run printed to be gone.
#[track_caller]
fn assert_children_end(run: &Run, count: usize) {
    let ids: Vec<Pid> = run.stdout.lines().map(|id| id.parse().unwrap()).collect();
    assert_eq!(ids.len(), count);
    let gone = (0..1000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        let mut system = System::new().unwrap();
        system.refresh_processes(ProcessesToUpdate::Some(&ids), true);
        system.processes().values().all(|process| process.status() == ProcessStatus::Zombie)
    });
    assert!(gone, "{ids:?} live on");
}

#[test]
fn crashes_are_named_the_same_way_each_time() {
    let actor = actor();
    assert_crashes(&run(&actor, "exit"), "exit code 3");
    assert_crashes(&run(&actor, "segfault"), "bad memory access");
    let stderr = run(&actor, "panic").stderr;
    assert!(stderr.contains("actor.rs:16") && stderr.contains("oops"), "{stderr}");
    assert_eq!(run(&actor, "panic").stderr, stderr);
}

#[test]
fn noise_unread_input_and_litter_do_no_harm() {
    let actor = actor();
    let noisy = run(&actor, &format!("bytes\n{}", "unread\n".repeat(1 << 20)));
    assert_eq!(noisy.ending, Ending::Finished);
    assert_eq!((&noisy.stdout[..], &noisy.stderr[..]), ("\u{fffd}\u{fffd}", "noise\n"));
    let mut worker = worker(&actor);
    for _ in 0..2 {
        assert_eq!(worker.run("litter", &roomy(), Start::Quick).unwrap().stdout, "false");
    }
}

#[test]
fn floods_and_hogs_are_stopped() {
    let actor = actor();
    let flood = run(&actor, "flood");
    assert_eq!((flood.ending, flood.stdout.len() as u64), (Ending::OutputLimit, MIB));
    assert_eq!(run(&actor, "flood file").ending, Ending::OutputLimit);
    for order in ["hog", "spike", "vast"] {
        assert_eq!(run(&actor, order).ending, Ending::MemoryLimit, "{order}");
    }
    let limits = Limits { time: Duration::from_secs(2), ..roomy() };
    let noisy = worker(&actor).run("flood stderr", &limits, Start::Quick).unwrap();
    assert_eq!(noisy.ending, Ending::TimeLimit);
    assert!(noisy.stderr.starts_with("first") && noisy.stderr.len() < 20_000);
}

#[test]
fn our_own_memory_is_not_charged_to_the_program() {
    let _ballast = std::hint::black_box(vec![1_u8; 48 << 20]);
    let limits = Limits { memory: 16 * MIB, ..roomy() };
    let run = worker(&actor()).run("", &limits, Start::Fresh).unwrap();
    assert_eq!(run.ending, Ending::Finished);
    assert!(run.memory.is_none_or(|bytes| bytes < 16 * MIB), "{run:?}");
}

#[test]
fn children_end_with_the_program() {
    let actor = actor();
    let mut worker = worker(&actor);
    for order in ["leave child", "leave detached child"] {
        let run = worker.run(order, &roomy(), Start::Quick).unwrap();
        assert_eq!(run.ending, Ending::Finished);
        assert_children_end(&run, 1);
    }
    let hung = worker
        .run("hang", &Limits { time: Duration::from_secs(2), ..roomy() }, Start::Quick)
        .unwrap();
    assert_eq!(hung.ending, Ending::TimeLimit);
    assert_children_end(&hung, 2);
}

#[test]
fn an_interrupt_ends_the_run_and_the_folders_go() {
    let home = Home::new();
    let options = Options::default();
    let submission = Submission::Source(home.write("actor.rs", ACTOR));
    let actor = Arc::new(prepare(&submission, &options).unwrap());
    let folder = actor.folder.path().to_owned();
    let is_ready = |folder: &Path| {
        fs::read_dir(folder).unwrap().any(|entry| entry.unwrap().path().join("run/ready").exists())
    };
    thread::scope(|scope| {
        let limits = Limits { time: Duration::MAX, ..roomy() };
        let mut worker = worker(&actor);
        let running = scope.spawn(move || worker.run("hang", &limits, Start::Quick));
        while !is_ready(&folder) && !running.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        options.interrupt.set();
        assert_eq!(running.join().unwrap().unwrap_err(), Error::Interrupted);
    });
    drop(actor);
    assert!(!folder.exists());
    let again = prepare(&submission, &options);
    assert_eq!(again.unwrap_err(), BuildError::Other(Error::Interrupted));
}

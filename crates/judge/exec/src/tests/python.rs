//! Python as people write it.

use gridsim_runner::{Ending, Limits, Start};

use super::helpers::*;

const DOUBLE: &str = "print(2 * int(input()))";

fn script(lines: &str) -> String {
    format!("import os, sys; from pathlib import Path\n{lines}\n{DOUBLE}\n")
}

#[test]
#[ignore = "needs Python"]
fn input_files_are_served() {
    for lines in [
        "sys.stdin = open('res/input2806.txt', 'r')",
        "sys.stdin = open(\"./미로.txt\", encoding='utf-8')",
        "sys.stdin = open('input')",
        r"sys.stdin = open('src\\input.txt')",
        r"sys.stdin = open(r'src\test.txt')",
        "NAME = 'a b.in'  # it's here\nsys.stdin = open(file=NAME, mode='rt')",
        "sys.stdin = open(os.path.join(os.path.dirname(__file__), 'data', 'in.txt'))",
        "sys.stdin = open(os.path.dirname(os.path.abspath(__file__)) + '/in.txt')",
        "here = Path(__file__).parent\nsys.stdin = open(f'{here}/in.txt')",
        "sys.stdin = (Path(__file__).parent / 'in.txt').open()",
        "input = lambda: Path('in.txt').read_text()",
        "os.chdir(os.path.dirname(__file__))\nsys.stdin = open('in.txt')",
        "sys.stdin = open('a.txt' if len(sys.argv) > 1 else 'b.txt')",
        "sys.stdin = open(0)",
        "sys.stdin = open('input', encoding='latin-1')",
        "assert os.path.exists('in.txt')\nsys.stdin = open('in.txt')",
        "sys.stdin = open('in.txt')\nsys.stdout = open('out/answer.txt', 'w')",
        "# sys.stdin = open('/home/me/in.txt')\n'''\nopen('../in.txt')\n'''",
        "if False: sys.stdin = open('C:/algo/in.txt')",
        "if os.path.exists('../in.txt'): sys.stdin = open('../in.txt')",
    ] {
        println!("{lines}");
        let home = Home::new();
        home.write("in.txt", "1");
        assert_doubles(&home.prepare("-내 풀이.py", script(lines)).unwrap());
        assert_eq!((home.read("in.txt").as_str(), home.file_count()), ("1", 2));
    }
}

#[test]
#[ignore = "needs Python"]
fn paths_that_lead_elsewhere_give_the_game_too() {
    let home = Home::new();
    let stale = home.write_quoted("stale.txt", "1");
    for lines in [
        &format!("sys.stdin = open('{stale}')"),
        &format!("os.chdir('{}'); sys.stdin = open('stale.txt')", stale.replace("stale.txt", "")),
        "sys.stdin = open('../input.txt')",
        r"sys.stdin = open(r'C:\Users\me\input.txt')",
        "sys.stdin = open(os.path.join('..', 'input.txt'))",
        "sys.stdin = open(Path(__file__).parent.parent / 'input.txt')",
        "sys.stdin = open(f'input{1 + 1}.txt')",
    ] {
        println!("{lines}");
        assert_doubles(&home.prepare("a.py", script(lines)).unwrap());
    }
}

#[test]
#[ignore = "needs Python"]
fn the_users_files_stay_as_they_were() {
    let home = Home::new();
    let kept = home.write_quoted("kept.txt", "mine");
    home.write("helper.py", "");
    let text = script(&format!("import helper\nsys.stdout = open('{kept}', 'w')"));
    assert_doubles(&home.prepare("a.py", text).unwrap());
    for lines in [
        format!(
            "Path(''.join(reversed({:?}))).write_text('')",
            kept.chars().rev().collect::<String>()
        ),
        format!("os.close(os.open('{kept}', os.O_WRONLY | os.O_TRUNC))"),
        format!("open('{kept}', 'w').write('7')\nassert open('{kept}').read() == '7'"),
    ] {
        assert_doubles(&home.prepare("a.py", script(&lines)).unwrap());
    }
    assert_eq!((home.read("kept.txt").as_str(), home.file_count()), ("mine", 3));
}

#[test]
#[ignore = "needs Python"]
fn a_warm_run_starts_afresh_and_ends_as_it_would_alone() {
    for text in [
        "total = globals().get('total', 0) + int(input())\nprint(2 * total)",
        "import helper\nhelper.seen.append(int(input()))\nprint(2 * sum(helper.seen))",
        "import sys\nassert sys.getrecursionlimit() < 2000\nsys.setrecursionlimit(9999)\nprint(2 * int(input()))",
        "import builtins, sys\nprint(2 * int(input()))\nbuiltins.input = sys.stdout = None",
        "import os\nos.write(1, b'%d' % (2 * int(os.read(0, 99))))",
        "import sys\nout = open(1, 'w')\nout.write(str(2 * int(open(0).read())))\nexit()",
        "import atexit\natexit.register(print, 2 * int(input()))",
        "import threading, time\ndef go(): time.sleep(0.05); print(2 * int(input()))\nthreading.Thread(target=go).start()",
        "if __name__ == '__main__': print(2 * int(input()))",
    ] {
        let home = Home::new();
        home.write("helper.py", "seen = []");
        assert_eq!(assert_doubles(&home.prepare("a.py", text).unwrap()), 2, "{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_ends_its_host_runs_alone() {
    let text = "import os\nprint(2 * int(input()), flush=True)\nos._exit(0)";
    assert_eq!(assert_doubles(&build("a.py", text)), 0);
}

#[test]
#[ignore = "needs Python"]
fn a_warm_run_is_held_to_the_limits() {
    let text = "order = input()\nheld = []\nwhile order != 'end':\n    \
                if order == 'flood': print(' ' * 9999)\n    if order == 'hog': held.append([0] * 99999)";
    let program = build("a.py", text);
    let mut worker = worker(&program);
    let limits = Limits { time: std::time::Duration::from_secs(3), ..roomy() };
    for (order, ending) in [
        ("flood", Ending::OutputLimit),
        ("hog", Ending::MemoryLimit),
        ("spin", Ending::TimeLimit),
        ("end", Ending::Finished),
    ] {
        let run = worker.run(order, &limits, Start::Quick).unwrap();
        assert_eq!((run.ending, run.is_provisional), (ending, true));
        assert_eq!(worker.run("end", &roomy(), Start::Fresh).unwrap().ending, Ending::Finished);
    }
}

#[test]
#[ignore = "needs Python"]
fn names_of_pythons_own_modules_do_no_harm() {
    let home = Home::new();
    home.write("abc.py", "print('an old exercise')");
    for name in ["re.py", "os.py", "host.py"] {
        assert_doubles(&home.prepare(name, DOUBLE).unwrap());
    }
}

#[test]
#[ignore = "needs Python"]
fn failures_read_in_the_users_terms() {
    assert_compile_error("내 것.py", "x = 1\nif x\n", "내 것.py\", line 2");
    let crash = run(&build("내 것.py", "\n1 / 0\nopen(0)"), "1");
    assert_crashes(&crash, "exit code 1");
    assert!(crash.stderr.contains("내 것.py\", line 2") && !crash.stderr.contains("gridsim-"));
    for hog in ["a = [[1] * 999 for _ in range(300000)]", "a = [0] * 10**17"] {
        assert_eq!(run(&build("a.py", hog), "").ending, Ending::MemoryLimit);
    }
}

#[test]
#[ignore = "needs Python"]
fn sets_keep_their_order_between_runs() {
    let program = build("a.py", "print(set('abcdefghijklmnop'))");
    let first = run(&program, "").stdout;
    assert!(first.starts_with('{'));
    assert_eq!(run(&program, "").stdout, first);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn a_program_may_raise_its_stack_as_far_as_it_could_alone() {
    use rustix::process::{Resource, getrlimit};
    let most = getrlimit(Resource::Stack).maximum.map_or(-1, i128::from);
    let lines =
        format!("import resource\nresource.setrlimit(resource.RLIMIT_STACK, ({most}, {most}))");
    assert_doubles(&build("a.py", script(&lines)));
}

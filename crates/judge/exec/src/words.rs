//! Every sentence about building and running a program.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use gridsim_runner::{Error, Text, printable, text};

pub(crate) const EMPTY_COMMAND: Text =
    Text::fixed("No command follows `--`.", "`--` 뒤에 실행할 명령이 없습니다.");
pub(crate) const BAD_TIME: Text = Text::fixed(
    "expected a time such as 2, 1.5s or 500ms",
    "2, 1.5s, 500ms 같은 시간이어야 합니다",
);
pub(crate) const BAD_SIZE: Text = Text::fixed(
    "expected MiB, or a size such as 64K or 1G",
    "MiB 단위 숫자나 64K, 1G 같은 크기여야 합니다",
);
pub(crate) const CANNOT_SANITIZE: Text = Text::fixed(
    "--sanitize works only with a C or C++ source file.",
    "--sanitize 옵션은 C 또는 C++ 소스 파일에만 쓸 수 있습니다.",
);
pub(crate) const NOT_PYTHON: Text = Text::fixed(
    "--python works only with a Python source file.",
    "--python 옵션은 Python 소스 파일에만 쓸 수 있습니다.",
);
pub(crate) const ONLY_INDEXES_CHECKED: Text = Text::fixed(
    "This compiler has no libraries for --sanitize, so only the indexes of arrays and vectors were checked.",
    "이 컴파일러에는 --sanitize용 라이브러리가 없어서 배열과 vector의 인덱스만 검사했습니다.",
);
pub(crate) const HEADERS_ADDED: Text = Text::fixed(
    "It builds here only with standard headers that it does not include, so a contest may refuse it. Include what you use.",
    "빠진 표준 헤더를 넣어야 컴파일됩니다. 채점 사이트에서 컴파일 에러가 날 수 있으니 쓰는 헤더를 모두 #include 하세요.",
);
pub(crate) const COMPILER_STOPPED: Text = Text::fixed(
    "The compiler was stopped: it took too much time or memory.",
    "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다.",
);

pub(crate) const INPUT_UNREAD: Text = Text::fixed(
    "It never read standard input, and prints the same for every game. If it reads a file, give that file's path with --input-file.",
    "표준 입력을 읽지 않고, 어떤 입력에도 같은 결과를 냅니다. 파일에서 읽는다면 그 경로를 --input-file로 알려 주세요.",
);
pub(crate) const LARGE_STACK: Text = Text::fixed(
    "It crashes with a stack of 1 MB, which is all that the exam (SW Expert Academy) gives. Make large arrays global, and recursion shallow.",
    "스택이 1MB이면 런타임 에러가 납니다. 시험 환경(SW Expert Academy)의 스택은 1MB이므로, 큰 배열은 전역으로 옮기고 재귀 깊이를 줄이세요.",
);

pub(crate) const JAVA_PACKAGE: Text = Text::fixed(
    "It has a `package` line, with which a contest cannot start it. Delete that line before you submit.",
    "`package` 줄이 있으면 채점 사이트에서 실행되지 않습니다. 제출하기 전에 지우세요.",
);
pub(crate) const SHORT_MAIN: Text = Text::fixed(
    "Only Java 25 and later can start its `main`. For a contest with an older Java, write `public static void main(String[] args)`.",
    "이런 `main`은 Java 25부터 실행됩니다. 그보다 낮은 버전으로 채점하는 곳에는 `public static void main(String[] args)`로 써서 제출하세요.",
);
pub(crate) const NEEDS_OTHER_SOURCES: Text = Text::fixed(
    "It needs other sources of yours, and a contest takes one file.",
    "다른 소스 파일이 있어야 컴파일됩니다. 채점 사이트에는 파일 하나만 제출할 수 있습니다.",
);

pub(crate) fn java_class(name: &str) -> Text {
    text!(
        "Its `main` is in the class {name}. Baekjoon and CodeTree start `Main`, and the exam `Solution`: rename it before you submit.",
        "`main`이 {name} 클래스에 있습니다. 백준과 코드트리는 `Main`, 시험 환경은 `Solution` 클래스를 실행하므로 제출하기 전에 이름을 바꾸세요."
    )
}

pub(crate) fn newer_java(version: &str) -> Text {
    text!(
        "It does not build as Java {version}, so a contest with that version refuses it.",
        "Java {version}에서는 컴파일되지 않습니다. 이 버전으로 채점하는 곳에서는 컴파일 에러가 납니다."
    )
}

fn quoted(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n  {}", printable(line))).collect()
}

pub(crate) fn needs_files(error_lines: &[String]) -> Text {
    let lines = quoted(error_lines);
    text!(
        "A contest would fail it: with only standard input and output, and no other file, it does not give its answer. Look for a `freopen`, `open` or `setIn` that is left in, or a module that is not standard.{lines}",
        "이대로 제출하면 틀립니다. 다른 파일 없이 표준 입출력만 주면 답이 나오지 않습니다. `freopen`, `open`, `setIn`이 남아 있거나 표준이 아닌 모듈을 쓰는지 확인하세요.{lines}"
    )
}

pub(crate) fn fails_checks(error_lines: &[String]) -> Text {
    let lines = quoted(error_lines);
    text!(
        "Its answers are right here, but the sanitizers find a fault, which may crash it at a contest:{lines}",
        "여기서는 답이 맞지만 sanitizer가 오류를 찾았습니다. 채점 사이트에서는 런타임 에러가 날 수 있습니다.{lines}"
    )
}

pub(crate) fn write_refused(message: &str) -> Text {
    let message = printable(message);
    text!(
        "The program tried to change a file outside its temporary folder, and the judge refused that:\n  {message}",
        "프로그램이 임시 폴더 밖의 파일을 바꾸려고 해서 막았습니다.\n  {message}"
    )
}

pub(crate) fn machine_is_short(message: &str) -> Text {
    text!(
        "This computer has run short of disk space or memory, so the program could not be judged: {message}",
        "컴퓨터의 디스크 공간이나 메모리가 부족해서 채점하지 못했습니다: {message}"
    )
}

pub(crate) fn runtime_not_built(message: &str) -> Text {
    text!(
        "The compiler could not build the judge's own code:\n{message}",
        "채점기의 코드를 컴파일하지 못했습니다.\n{message}"
    )
}

pub(crate) fn source_too_large(path: &Path, mebibytes: u64) -> Text {
    let path = path.display();
    text!(
        "{path} is too large for a source: the limit is {mebibytes} MiB.",
        "{path} 파일이 너무 큽니다. 소스는 {mebibytes} MiB까지 채점합니다."
    )
}

pub(crate) const BAD_ACCESS: Text = Text::fixed(
    "a bad memory access; often an index out of range or endless recursion",
    "잘못된 메모리 접근, 주로 배열 범위 초과나 끝나지 않는 재귀",
);
pub(crate) const BAD_DIVISION: Text =
    Text::fixed("often a division or remainder by zero", "주로 0으로 나누기나 나머지 연산");
pub(crate) const ABORTED: Text = Text::fixed(
    "aborted; often a failed assertion, an uncaught exception or a write past an array",
    "비정상 종료, 주로 assert 실패나 처리하지 않은 예외, 배열 범위 밖 쓰기",
);
pub(crate) const BAD_INSTRUCTION: Text = Text::fixed(
    "often a function that ends without returning its value",
    "주로 값을 반환하지 않고 끝나는 함수",
);
pub(crate) const KILLED: Text = Text::fixed(
    "The system ended the program from outside, as it does when it is short of memory. Close other programs, or give a lower --memory-limit.",
    "운영체제가 프로그램을 강제로 종료했습니다. 메모리가 부족할 때 생기는 일이니 다른 프로그램을 닫거나 --memory-limit 값을 줄여 보세요.",
);

#[cfg(windows)]
pub(crate) const NO_DLL: Text = Text::fixed(
    "a DLL is missing or does not suit it; link it with -static, or give the judge its source",
    "DLL이 없거나 맞지 않음, -static으로 링크하거나 소스 파일을 채점하세요",
);

#[cfg(unix)]
pub(crate) fn signal(number: i32) -> Text {
    text!("signal {number}", "시그널 {number}")
}

pub(crate) fn fault(name: &str, hint: &Text) -> Text {
    text!("{name} ({hint})", "{name} ({hint})", hint)
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Text {
    let path = path.display();
    match error.kind() {
        io::ErrorKind::NotFound => text!("There is no file {path}.", "{path} 파일이 없습니다."),
        _ => text!("Cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}"),
    }
}

pub(crate) fn unknown_language(path: &Path, extensions: &[&str]) -> Text {
    let path = path.display();
    let (last, others) = extensions.split_last().unwrap_or((&"", &[]));
    let others = others.join(", .");
    text!(
        "Cannot tell the language of {path}. Give a .{others} or .{last} file, or put the command that runs it after `--`.",
        "{path} 파일의 언어를 알 수 없습니다. .{others}, .{last} 파일을 지정하거나 `--` 뒤에 실행 명령을 적어 주세요."
    )
}

pub(crate) fn missing_command(name: &str) -> Text {
    text!(
        "Cannot find the command {name}, or it is not executable. Install it, or give its path (./NAME for a program in this folder).",
        "{name} 명령이 없거나 실행할 수 없는 파일입니다. 설치하거나 경로를 적어 주세요(현재 폴더의 프로그램은 ./이름)."
    )
}

pub(crate) fn no_python(name: &OsStr) -> Error {
    let name = name.display();
    Error::Unable(text!(
        "--python: cannot find {name}, or it is no Python 3. Give the name or the path of one program, such as pypy3.",
        "--python: {name} 명령이 없거나 Python 3가 아닙니다. pypy3처럼 실행 파일 하나의 이름이나 경로를 적어 주세요."
    ))
}

pub(crate) fn cannot_run(program: &Path, error: &io::Error) -> Text {
    let program = program.display();
    text!("Cannot run {program}: {error}", "{program} 실행에 실패했습니다: {error}")
}

pub(crate) fn folder_failed(error: io::Error) -> Error {
    Error::Unable(text!(
        "Cannot use the temporary folder: {error}",
        "임시 폴더를 쓸 수 없습니다: {error}"
    ))
}

pub(crate) fn other_standard(year: &str) -> Text {
    text!(
        "It builds as C++{year} but not as C++17, so Baekjoon refuses it unless you choose C++{year}.",
        "C++{year}에서는 컴파일되지만 C++17에서는 되지 않습니다. 백준에서 C++{year} 이외의 언어로 제출하면 컴파일 에러가 납니다."
    )
}

pub(crate) fn visual_c_only(names: &str) -> Text {
    text!(
        "It uses {names} of Visual C++, which Baekjoon refuses. Use the standard names, such as scanf.",
        "Visual C++ 전용 이름({names})을 써서 백준에서는 컴파일 에러가 납니다. scanf 같은 표준 이름으로 바꾸세요."
    )
}

pub(crate) fn input_file_outside(path: &Path) -> Text {
    text!(
        "--input-file: {path:?} leads outside the temporary folder, where the judge writes nothing. Have the program open a path such as \"input.txt\".",
        "--input-file: {path:?} 경로는 임시 폴더 밖이라 입력을 넣어 줄 수 없습니다. 프로그램이 \"input.txt\" 같은 경로를 열도록 바꿔 주세요."
    )
}

pub(crate) fn output_outside(file: &str, line: u32, code: &str) -> Text {
    text!(
        "Line {line} of {file} would write outside the temporary folder:\n    {code}\nPrint the answer instead, or write a plain \"output.txt\".",
        "{file} {line}번째 줄에서 임시 폴더 밖의 파일에 쓰려고 합니다:\n    {code}\n답을 표준 출력에 쓰거나 경로를 \"output.txt\"로 바꿔 주세요."
    )
}

pub(crate) fn cannot_catch_signals(error: &io::Error) -> Text {
    text!("cannot prepare for Ctrl-C: {error}", "Ctrl-C 처리를 준비할 수 없습니다: {error}")
}

pub(crate) fn source_in_utf16(file: &str) -> Text {
    text!(
        "{file} is saved as UTF-16, which cannot be read as a source. Save it as UTF-8.",
        "{file} 파일이 UTF-16으로 저장되어 있어 소스로 읽을 수 없습니다. UTF-8로 저장해 주세요."
    )
}

pub(crate) fn not_utf8(file: &str, line: u32) -> Text {
    text!(
        "Line {line} of {file} has letters that are not UTF-8, outside a comment. The file may be CP949 (ANSI): save it as UTF-8.",
        "{file} {line}번째 줄의 주석이 아닌 곳에 UTF-8이 아닌 글자가 있습니다. CP949(ANSI)로 저장한 파일인 듯하니 UTF-8로 저장해 주세요."
    )
}

pub(crate) fn wrong_coding_line(file: &str, coding: &str) -> Text {
    text!(
        "{file} says `coding: {coding}`, but Python cannot read it as that. Delete that comment, and save the file as UTF-8.",
        "{file} 파일에 `coding: {coding}` 주석이 있지만 Python이 그 인코딩으로 읽을 수 없습니다. 그 주석을 지우고 UTF-8로 저장해 주세요."
    )
}

pub(crate) const OUTPUT_IN_UTF16: Text = Text::fixed(
    "The program writes its answer as UTF-16, as `>` does in PowerShell, and that cannot be read. Print it, or write it as UTF-8.",
    "프로그램이 답을 UTF-16으로 써서(PowerShell의 `>` 등) 읽을 수 없습니다. 표준 출력에 그대로 쓰거나 UTF-8로 써 주세요.",
);

/// `commands` are for Windows, macOS and Debian.
pub(crate) fn install_with(tool: &str, system: &str, commands: [&str; 3]) -> Text {
    let [windows, macos, debian] = commands;
    let (command, note) = match system {
        "windows" => (windows, Text::fixed("", "")),
        "macos" => (macos, Text::fixed("", "")),
        _ => (
            debian,
            Text::fixed("\nThat is for Debian and Ubuntu.", "\nDebian과 Ubuntu 기준입니다."),
        ),
    };
    text!(
        "Cannot find {tool}. Put it on the PATH or install it, and open a new terminal:\n    {command}{note}",
        "{tool} 명령을 찾을 수 없습니다. PATH에 넣거나 아래 명령으로 설치한 뒤 터미널을 새로 여세요.\n    {command}{note}",
        note
    )
}

pub(crate) fn or_visual_studio(advice: &Text) -> Text {
    text!(
        "{advice}\nOr build it in Visual Studio, and judge that: gridsim judge PROBLEM -- my.exe",
        "{advice}\n또는 Visual Studio에서 빌드한 파일을 채점하세요: gridsim judge 문제 -- my.exe",
        advice
    )
}

pub(crate) fn install_rust(tool: &str) -> Text {
    text!(
        "Cannot find {tool}. Install Rust from https://rustup.rs, and open a new terminal.",
        "{tool} 명령을 찾을 수 없습니다. https://rustup.rs 에서 Rust를 설치한 뒤 터미널을 새로 여세요."
    )
}

pub(crate) const NO_PROBE: Text = Text::fixed(
    "that needs a source in Python, C, C++ or Java",
    "Python, C, C++, Java 소스만 변수를 볼 수 있습니다",
);
pub(crate) const PROBE_NOT_BUILT: Text = Text::fixed(
    "the source does not build with the probe",
    "관찰용 코드를 넣으면 컴파일되지 않습니다",
);

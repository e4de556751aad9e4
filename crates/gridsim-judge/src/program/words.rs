//! Every sentence about building and running a program.

use std::io;
use std::path::Path;

use gridsim_puzzle::{Text, text};

pub(super) static INTERRUPTED: Text = Text::fixed("Interrupted.", "중단했습니다.");
pub(super) const EMPTY_COMMAND: Text =
    Text::fixed("No command follows `--`.", "`--` 뒤에 실행할 명령이 없습니다.");
pub(super) const CANNOT_SANITIZE: Text = Text::fixed(
    "--sanitize works only with a C or C++ source file.",
    "--sanitize 옵션은 C 또는 C++ 소스 파일에만 쓸 수 있습니다.",
);
pub(super) const NO_SANITIZER: Text = Text::fixed(
    "This compiler lacks the libraries for --sanitize. Install libasan and libubsan, or leave the flag out.",
    "이 컴파일러에는 --sanitize에 필요한 라이브러리가 없습니다. libasan과 libubsan을 설치하거나 옵션을 빼 주세요.",
);
pub(super) const COMPILER_STOPPED: Text = Text::fixed(
    "The compiler was stopped: it took too much time or memory.",
    "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다.",
);

pub(super) const BAD_ACCESS: Text = Text::fixed(
    "a bad memory access; often an index out of range or endless recursion",
    "잘못된 메모리 접근, 주로 배열 범위 초과나 끝나지 않는 재귀",
);
pub(super) const BAD_DIVISION: Text =
    Text::fixed("often a division or remainder by zero", "주로 0으로 나누기나 나머지 연산");
pub(super) const ABORTED: Text = Text::fixed(
    "aborted; often a failed assertion, an uncaught exception or a write past an array",
    "비정상 종료, 주로 assert 실패나 처리하지 않은 예외, 배열 범위 밖 쓰기",
);
pub(super) const BAD_INSTRUCTION: Text = Text::fixed(
    "often a function that ends without returning its value",
    "주로 값을 반환하지 않고 끝나는 함수",
);
pub(super) const KILLED: Text = Text::fixed(
    "killed from outside; the system may be short of memory",
    "외부에서 강제 종료됨, 시스템 메모리가 부족했을 수 있음",
);

pub(super) fn exit_code(code: i32) -> Text {
    text!("exit code {code}", "종료 코드 {code}")
}

#[cfg(unix)]
pub(super) fn signal(number: i32) -> Text {
    text!("signal {number}", "시그널 {number}")
}

pub(super) fn fault(name: &str, hint: &Text) -> Text {
    text!("{name} ({hint})", "{name} ({hint})", hint)
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Text {
    let path = path.display();
    match error.kind() {
        io::ErrorKind::NotFound => text!("There is no file {path}.", "{path} 파일이 없습니다."),
        _ => text!("Cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}"),
    }
}

pub(super) fn unknown_language(path: &Path) -> Text {
    let path = path.display();
    text!(
        "Cannot tell the language of {path}. Give a .py, .cpp, .c, .java or .rs file, or put the command that runs it after `--`.",
        "{path} 파일의 언어를 알 수 없습니다. .py, .cpp, .c, .java, .rs 파일을 지정하거나 `--` 뒤에 실행 명령을 적어 주세요."
    )
}

pub(super) fn missing_tool(tool: &str, package: &str) -> Text {
    text!(
        "Cannot find {tool}. Install {package} and make sure it is on the PATH.",
        "{tool} 명령을 찾을 수 없습니다. {package} 설치 후 PATH에 들어 있는지 확인해 주세요."
    )
}

pub(super) fn missing_command(name: &str) -> Text {
    text!(
        "Cannot find the command {name}, or it is not executable. Install it, or give its path (./NAME for a program in this folder).",
        "{name} 명령이 없거나 실행할 수 없는 파일입니다. 설치하거나 경로를 적어 주세요(현재 폴더의 프로그램은 ./이름)."
    )
}

pub(super) fn cannot_run(program: &Path, error: &io::Error) -> Text {
    let program = program.display();
    text!("Cannot run {program}: {error}", "{program} 실행에 실패했습니다: {error}")
}

pub(super) fn folder_failed(error: &io::Error) -> Text {
    text!("Cannot use the temporary folder: {error}", "임시 폴더를 쓸 수 없습니다: {error}")
}

pub(super) fn input_served(file: &str, line: usize, path: &str) -> Text {
    text!(
        "Line {line} of {file} opens {path}, so each game is put there too, in a temporary folder.",
        "{file} {line}번째 줄에서 {path} 파일을 열기 때문에, 임시 폴더의 같은 경로에도 게임을 넣어 줍니다."
    )
}

pub(super) fn output_read(file: &str, line: usize, path: &str) -> Text {
    text!(
        "Line {line} of {file} writes a file. If nothing is printed, {path} in the temporary folder is taken as the answer.",
        "{file} {line}번째 줄에서 파일에 씁니다. 표준 출력이 비어 있으면 임시 폴더의 {path} 파일을 답으로 봅니다."
    )
}

pub(super) fn input_out_of_reach(file: &str, line: usize, code: &str) -> Text {
    text!(
        "The program did not read the game. Line {line} of {file} opens a path that leads outside the temporary folder or is made at run time:\n    {code}\nRead standard input instead, or open a plain \"input.txt\".",
        "프로그램이 게임을 읽지 않았습니다. {file} {line}번째 줄에서 여는 경로가 임시 폴더 밖을 가리키거나 실행 중에 만들어집니다:\n    {code}\n표준 입력을 읽거나 경로를 \"input.txt\"로 바꿔 주세요."
    )
}

pub(super) fn output_outside(file: &str, line: usize, code: &str) -> Text {
    text!(
        "Line {line} of {file} would write outside the temporary folder:\n    {code}\nPrint the answer instead, or write a plain \"output.txt\".",
        "{file} {line}번째 줄에서 임시 폴더 밖의 파일에 쓰려고 합니다:\n    {code}\n답을 표준 출력에 쓰거나 경로를 \"output.txt\"로 바꿔 주세요."
    )
}

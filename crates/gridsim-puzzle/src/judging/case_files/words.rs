//! What is said of such files.

use std::io;
use std::path::Path;

use crate::{Text, text};

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Text {
    text!("cannot read {path:?}: {error}", "{path:?}: 읽을 수 없습니다: {error}")
}

pub(super) fn cannot_save(folder: &Path, error: &io::Error) -> Text {
    text!(
        "cannot save the game in {folder:?}: {error}",
        "{folder:?} 폴더에 반례를 저장할 수 없습니다: {error}"
    )
}

pub(super) fn no_cases(folder: &Path) -> Text {
    text!(
        "--cases: there is no NAME.in or input*.txt file in {folder:?}",
        "--cases: {folder:?} 폴더에 NAME.in이나 input*.txt 파일이 없습니다"
    )
}

pub(super) fn too_large(path: &Path, mebibytes: u64) -> Text {
    text!(
        "--cases: {path:?} is too large: a file may have at most {mebibytes} MiB",
        "--cases: {path:?} 파일이 너무 큽니다. 파일 하나는 {mebibytes} MiB까지 읽습니다"
    )
}

pub(super) fn case_skipped(path: &Path, breach: &Text) -> Text {
    text!(
        "skipped a game of {path:?} that is outside the contest's limits: {breach}",
        "{path:?}에서 대회 제한을 벗어난 테스트 케이스를 건너뜁니다: {breach}",
        breach
    )
}

pub(super) fn case_of_other_problem(path: &Path, problem: &str) -> Text {
    text!(
        "skipped {path:?}, which is a game of {problem}",
        "{path:?}: {problem} 문제의 입력이라 건너뜁니다"
    )
}

pub(super) fn answer_disagrees(path: &Path) -> Text {
    text!(
        "{path:?} is not what the rules give for its game. Remove it, or see the right answer with `gridsim solve`",
        "{path:?}의 내용이 규칙대로 구한 답과 다릅니다. 파일을 지우거나 `gridsim solve`로 정답을 확인하세요"
    )
}

pub(super) fn answer_is_not_text(path: &Path) -> Text {
    text!(
        "{path:?} has zero bytes in it, as UTF-16 without a byte-order mark does. Save it as UTF-8",
        "{path:?}에 BOM 없는 UTF-16처럼 값이 0인 바이트가 있습니다. UTF-8로 저장하세요"
    )
}

pub(super) fn case_outside_limits(path: &Path, breach: &Text) -> Text {
    text!(
        "{path:?}: a game is outside the contest's limits, so a right program may fail it: {breach}",
        "{path:?}: 대회 제한을 벗어난 입력이라 맞는 코드도 틀릴 수 있습니다: {breach}",
        breach
    )
}

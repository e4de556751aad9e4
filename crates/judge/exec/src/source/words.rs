//! The sentences that every way of running a program needs.

use gridsim_runner::{Text, text};

pub(crate) fn exit_code(code: i32) -> Text {
    text!("exit code {code}", "종료 코드 {code}")
}

pub(super) fn letters_lost(line: u32) -> Text {
    text!(
        "Line {line} has letters that could not be read (\u{fffd}), as its file was not UTF-8. Type them again, or save the file as UTF-8 and open it again.",
        "{line}번째 줄에 깨진 글자(\u{fffd})가 있습니다. 파일이 UTF-8이 아니어서 그렇습니다. 글자를 다시 입력하거나, 파일을 UTF-8로 저장해서 다시 여세요."
    )
}

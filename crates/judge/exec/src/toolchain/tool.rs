//! Finds a language's compiler or interpreter, or says what to install on this system.

use std::env;
use std::path::PathBuf;

use gridsim_puzzle::{Text, text};

use crate::Error;
use crate::source::Language;

/// Each may be a stub that only offers to install the real one, as on macOS and Windows.
pub(super) fn candidates(language: Language) -> impl Iterator<Item = PathBuf> {
    let java_home = env::var_os("JAVA_HOME").filter(|_| language == Language::Java);
    let in_java_home = java_home.map(|home| PathBuf::from(home).join("bin").join("javac"));
    let names = names(language).iter().map(PathBuf::from).chain(in_java_home);
    names.filter_map(|name| which::which(name).ok())
}

pub(super) fn missing(language: Language) -> Error {
    Error::Unable(advice(language, env::consts::OS))
}

fn names(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["gcc", "clang", "cc"],
        Language::Cpp => &["g++", "clang++", "c++"],
        Language::Java => &["javac"],
        Language::Python => &["python3", "python", "py"],
        Language::Rust => &["rustc"],
    }
}

fn advice(language: Language, system: &str) -> Text {
    let tool = names(language)[0];
    let command = match (system, language) {
        (_, Language::Rust) => {
            return text!(
                "Cannot find {tool}. Install Rust from https://rustup.rs, and open a new terminal.",
                "{tool} 명령을 찾을 수 없습니다. https://rustup.rs 에서 Rust를 설치한 뒤 터미널을 새로 여세요."
            );
        }
        ("windows", Language::Python) => "winget install Python.Python.3.13",
        ("windows", Language::Java) => "winget install EclipseAdoptium.Temurin.17.JDK",
        ("windows", _) => "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        ("macos", Language::Java) => "brew install --cask temurin",
        ("macos", _) => "xcode-select --install",
        (_, Language::Python) => "sudo apt install python3",
        (_, Language::Java) => "sudo apt install default-jdk",
        (_, _) => "sudo apt install g++",
    };
    let otherwise = match system {
        "windows" if language.is_c_family() => Text::fixed(
            "\nOr build it in Visual Studio, and judge that: gridsim judge PROBLEM -- my.exe",
            "\n또는 Visual Studio에서 빌드한 파일을 채점하세요: gridsim judge 문제 -- my.exe",
        ),
        "windows" | "macos" => Text::fixed("", ""),
        _ => Text::fixed("\nThat is for Debian and Ubuntu.", "\nDebian과 Ubuntu 기준입니다."),
    };
    text!(
        "Cannot find {tool}. Put it on the PATH or install it, and open a new terminal:\n    {command}{otherwise}",
        "{tool} 명령을 찾을 수 없습니다. PATH에 넣거나 아래 명령으로 설치한 뒤 터미널을 새로 여세요.\n    {command}{otherwise}",
        otherwise
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_is_told_its_own_way_to_install() {
        for (system, command) in
            [("windows", "winget"), ("macos", "xcode-select"), ("linux", "apt")]
        {
            for language in [Language::Cpp, Language::Python] {
                assert!(advice(language, system).to_string().contains(command), "{system}");
            }
        }
    }
}

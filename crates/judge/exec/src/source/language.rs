//! The languages that are built for the user, and the limits that suit each.

use std::path::Path;
use std::time::Duration;

use super::MIB;
use crate::inquiry::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

/// The checks make a program some three times slower and larger.
pub(crate) const SANITIZED_LIMITS: Limits = limits(6, 1536);

const fn limits(seconds: u64, mebibytes: u64) -> Limits {
    Limits { time: Duration::from_secs(seconds), memory: mebibytes * MIB, output: 16 * MIB }
}

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub(crate) fn limits(language: Option<Self>) -> Limits {
        match language {
            Some(Self::C | Self::Cpp | Self::Rust) => limits(2, 512),
            Some(Self::Java) => limits(4, 512),
            Some(Self::Python) => limits(5, 512),
            // A command may be anything, such as a JVM that sizes its heap by the machine.
            None => limits(5, 1024),
        }
    }

    /// What Baekjoon allows, where it allows C++ `time`.
    pub(crate) fn contest_time(self, time: Duration) -> Duration {
        match self {
            Self::C | Self::Cpp | Self::Rust => time,
            Self::Java => 2 * time + Duration::from_secs(1),
            Self::Python => 3 * time + Duration::from_secs(2),
        }
    }
}

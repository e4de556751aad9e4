//! The flags that say which C or C++ a source is: the contest's, or else what the user's own
//! compiler might take.

use gridsim_runner::{Error, Text};
use itertools::Itertools;

use super::language::Kind;
use crate::editing::SourceFile;
use crate::pattern::regex;
use crate::toolchain::BuildFolder;
use crate::words;

/// Each by a name that old compilers know too, and its year if it is not the contest's.
type Standard = (&'static str, Option<&'static str>);

/// C17 only corrects C11.
const C: [Standard; 1] = [("gnu11", None)];
const CPP: [Standard; 3] = [("gnu++17", None), ("gnu++2a", Some("20")), ("gnu++14", Some("14"))];
const USUAL_HEADERS: &str = "gridsim_usual.hpp";

/// Names of Visual C++, each with the rest of a `-D` flag that defines it.
const VISUAL_C_STAND_INS: &[(&str, &str)] = &[
    ("scanf_s", "=scanf"),
    ("fscanf_s", "=fscanf"),
    ("sscanf_s", "=sscanf"),
    ("printf_s", "=printf"),
    ("fopen_s", "(f,n,m)=(!(*(f)=fopen(n,m)))"),
    ("freopen_s", "(f,n,m,s)=(!(*(f)=freopen(n,m,s)))"),
    ("errno_t", "=int"),
    ("__int64", "=long long"),
];

#[derive(Clone)]
pub(super) struct StandardFlags {
    standard: Standard,
    stand_ins: Vec<(&'static str, &'static str)>,
    adds_headers: bool,
}

impl StandardFlags {
    /// The contest's comes first.
    pub(super) fn all(
        folder: &BuildFolder,
        file: &SourceFile,
        kind: Kind,
    ) -> Result<Vec<Self>, Error> {
        let standards = if kind == Kind::C { &C[..] } else { &CPP };
        let stand_ins = stand_ins(file);
        let with_or_without = [Vec::new(), stand_ins.clone()].into_iter().dedup();
        let pairs = standards.iter().copied().cartesian_product(with_or_without);
        let mut all = pairs
            .map(|(standard, stand_ins)| Self { standard, stand_ins, adds_headers: false })
            .collect_vec();
        if kind == Kind::Cpp {
            folder.write(USUAL_HEADERS, include_str!("runtime/include/usual.hpp"))?;
            all.push(Self { standard: CPP[0], stand_ins, adds_headers: true });
        }
        Ok(all)
    }

    pub(super) fn flags(&self) -> Vec<String> {
        let mut flags = vec![format!("-std={}", self.standard.0)];
        flags.extend(self.stand_ins.iter().map(|(name, meaning)| format!("-D{name}{meaning}")));
        if self.adds_headers {
            flags.extend(["-include", USUAL_HEADERS].map(String::from));
        }
        flags
    }

    pub(super) fn caveats(&self) -> Vec<Text> {
        let names = self.stand_ins.iter().map(|(name, _)| name).join(", ");
        let caveats = [
            self.standard.1.map(words::other_standard),
            (!names.is_empty()).then(|| words::visual_c_only(&names)),
            self.adds_headers.then_some(words::HEADERS_ADDED),
        ];
        caveats.into_iter().flatten().collect()
    }
}

/// The names of Visual C++ that the source uses and does not declare itself.
fn stand_ins(file: &SourceFile) -> Vec<(&'static str, &'static str)> {
    // The C library of Windows has these names itself.
    if cfg!(windows) {
        return Vec::new();
    }
    let code = file.lexed().code;
    let is_needed = |&(name, _): &(&str, &str)| {
        let declaration =
            format!(r"\btypedef\b[^;]*\b{name}\s*;|(?:\busing|#\s*define)\s+{name}\b");
        code.contains(name)
            && regex(&format!(r"\b{name}\b")).is_match(&code)
            && !regex(&declaration).is_match(&code)
    };
    VISUAL_C_STAND_INS.iter().copied().filter(is_needed).collect()
}

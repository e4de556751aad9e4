//! Ways to read a source that does not build as it stands.

use gridsim_puzzle::Text;
use itertools::Itertools;

use crate::Error;
use crate::running::compile::Workshop;
use crate::running::lexer::Lexed;
use crate::running::{platform, words};
use crate::source::{Language, Source, regex};

/// Each by a name that old compilers know too, and its year if it is not the contest's.
type Standard = (&'static str, Option<&'static str>);

/// C17 only corrects C11.
const C: [Standard; 1] = [("gnu11", None)];
const CPP: [Standard; 3] = [("gnu++17", None), ("gnu++2a", Some("20")), ("gnu++14", Some("14"))];
const USUAL_HEADERS: &str = "gridsim_usual.hpp";

#[derive(Clone)]
pub(super) struct Dialect {
    standard: Standard,
    stand_ins: Vec<(&'static str, &'static str)>,
    adds_headers: bool,
}

impl Dialect {
    /// The contest's comes first.
    pub(super) fn all(workshop: &Workshop, source: &Source) -> Result<Vec<Self>, Error> {
        let standards = if source.language == Language::C { &C[..] } else { &CPP };
        let stand_ins = stand_ins(source);
        let with_or_without = [Vec::new(), stand_ins.clone()].into_iter().dedup();
        let pairs = standards.iter().copied().cartesian_product(with_or_without);
        let mut all = pairs
            .map(|(standard, stand_ins)| Self { standard, stand_ins, adds_headers: false })
            .collect_vec();
        if source.language == Language::Cpp {
            workshop.write(USUAL_HEADERS, include_str!("../../guests/include/usual.hpp"))?;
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
fn stand_ins(source: &Source) -> Vec<(&'static str, &'static str)> {
    let code = Lexed::new(&source.text, source.language).code;
    let is_needed = |&(name, _): &(&str, &str)| {
        let declaration =
            format!(r"\btypedef\b[^;]*\b{name}\s*;|(?:\busing|#\s*define)\s+{name}\b");
        code.contains(name)
            && regex(&format!(r"\b{name}\b")).is_match(&code)
            && !regex(&declaration).is_match(&code)
    };
    platform::VISUAL_C_STAND_INS.iter().copied().filter(is_needed).collect()
}

/// GCC takes `int a[n] = {0}`, and clang does not. On the lines that its `errors` name, such an array
/// is cleared by a second declarator, so that all stays in one statement and on its line.
pub(super) fn with_arrays_cleared(text: &str, errors: &str) -> Option<String> {
    let error = regex(r":(\d+):\d+: error: variable-sized object may not be initialized");
    let lines =
        error.captures_iter(errors).filter_map(|it| it[1].parse().ok()).collect::<Vec<usize>>();
    let code = Lexed::new(text, Language::Cpp).code;
    let array = regex(r"(\w+)((?: *\[[^\[\]\n]+\])+)( *=? *\{(?:[{}, 0]|false|NULL|nullptr)*\})");
    let mut mended = text.to_owned();
    for found in array.captures_iter(&code).collect_vec().into_iter().rev() {
        let (name, zeros) = (&found[1], found.get(3)?);
        if lines.contains(&(code[..zeros.start()].matches('\n').count() + 1)) {
            let first_item = name.to_owned() + &"[0]".repeat(found[2].matches('[').count());
            // Objects that have a constructor need no clearing.
            let clearing = format!(
                ", *gridsim_{name} = (decltype(gridsim_{name}))__builtin_memset((void *){name}, 0, \
                 sizeof {name} * __is_trivial(__typeof__({first_item})))"
            );
            mended.replace_range(zeros.range(), &clearing);
        }
    }
    (mended != text).then_some(mended)
}

//! What to build first, and what to try next if the compiler refuses it.

use super::arrays::with_arrays_cleared;
use super::instrument::instrument;
use super::language::Kind;
use crate::lang::instrument::{Detail, Instrumented};
use crate::toolchain::Variant;

const SANITIZER_LIBRARIES: [&str; 5] = ["-lasan", "-lubsan", "libasan", "libubsan", "libclang_rt"];

/// What is built into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Addition {
    Nothing,
    Sanitizers,
    /// For a compiler that lacks the sanitizers' libraries, as MinGW does.
    IndexChecks,
    Probe(Detail),
}

pub(super) struct Attempt<'a> {
    original: &'a [u8],
    kind: Kind,
    has_cleared_arrays: bool,
    pub(super) addition: Addition,
    /// What the compiler is given.
    pub(super) code: Vec<u8>,
    /// For a probe: the line that must come before `probe.hpp`.
    pub(super) fields: String,
    pub(super) outline: String,
}

impl<'a> Attempt<'a> {
    pub(super) fn first(original: &'a [u8], kind: Kind, variant: Variant) -> Self {
        let addition = match variant {
            Variant::Plain => Addition::Nothing,
            Variant::Sanitized => Addition::Sanitizers,
            Variant::Probed => Addition::Probe(Detail::Values),
        };
        Self::new(original, kind, addition)
    }

    /// The one to make after this has failed with these `errors`, if any is left.
    pub(super) fn next(self, errors: &str) -> Option<Self> {
        if self.kind == Kind::Cpp
            && !self.has_cleared_arrays
            && let Some(code) = with_arrays_cleared(&self.code, errors)
        {
            return Some(Self { code, has_cleared_arrays: true, ..self });
        }
        let lacks_libraries =
            cfg!(windows) || SANITIZER_LIBRARIES.iter().any(|it| errors.contains(it));
        let addition = match self.addition {
            Addition::Sanitizers if lacks_libraries => Addition::IndexChecks,
            Addition::Probe(Detail::Values) => Addition::Probe(Detail::Locals),
            Addition::Probe(Detail::Locals) => Addition::Probe(Detail::Globals),
            _ => return None,
        };
        Some(Self::new(self.original, self.kind, addition))
    }

    fn new(original: &'a [u8], kind: Kind, addition: Addition) -> Self {
        let (Instrumented { code, outline }, fields) = match addition {
            Addition::Probe(detail) => instrument(original, kind, detail),
            _ => {
                (Instrumented { code: original.to_owned(), outline: String::new() }, String::new())
            }
        };
        Self { original, kind, has_cleared_arrays: false, addition, code, fields, outline }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each attempt's addition, and whether it has its arrays cleared, if all fail with `errors`.
    fn attempts(variant: Variant, errors: &str) -> Vec<(Addition, bool)> {
        let first = Attempt::first(b"void f(int n) { int a[n] = {0}; }", Kind::Cpp, variant);
        let mut attempt = Some(first);
        let mut made = Vec::new();
        while let Some(it) = attempt {
            made.push((it.addition, it.has_cleared_arrays));
            attempt = it.next(errors);
        }
        made
    }

    #[test]
    fn each_failure_leads_to_the_attempt_that_may_mend_it() {
        use Addition::*;
        let array = "a.cpp:1:21: error: variable-sized object may not be initialized";
        assert_eq!(attempts(Variant::Plain, "error: oops"), [(Nothing, false)]);
        assert_eq!(attempts(Variant::Plain, array), [(Nothing, false), (Nothing, true)]);
        assert_eq!(
            attempts(Variant::Sanitized, "ld: cannot find -lasan"),
            [(Sanitizers, false), (IndexChecks, false)]
        );
        let details = [Detail::Values, Detail::Locals, Detail::Globals].map(Probe);
        let each_both_ways = details.map(|it| [(it, false), (it, true)]).concat();
        assert_eq!(attempts(Variant::Probed, array), each_both_ways);
    }
}

//! C and C++: built as Baekjoon builds them or, failing that, as the user's own compiler might.

use std::ffi::OsString;

use itertools::Itertools;

use super::{Variant, Workshop, tool};
use crate::Error;
use crate::running::language::{Language, SANITIZED_LIMITS};
use crate::running::lexer::Lexed;
use crate::running::planting::{Locals, plant_c_family};
use crate::running::program::PrepareError;
use crate::running::recipe::Recipe;
use crate::running::source::Source;
use crate::running::{platform, regex, words};

const FLAGS: [&str; 6] = [
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-Wreturn-type",
    "-Wuninitialized",
    "-Warray-bounds",
    "-Wno-unused-result",
];
const SANITIZE: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// No judge minds memory that is never freed. The others make every report name the user's line.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:handle_abort=1:handle_sigill=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub(super) fn build(
    workshop: &Workshop,
    source: &Source,
    redirected: Option<&str>,
    variant: Variant,
) -> Result<Recipe, PrepareError> {
    let text = redirected.unwrap_or(&source.text);
    let compile = |text: &str, more_arguments: &[OsString]| {
        compile(workshop, source, text, redirected.is_some(), more_arguments)
    };
    match variant {
        Variant::Plain => compile(text, &["-O2".into()]),
        Variant::Sanitized => {
            let mut recipe = compile(text, &SANITIZE.map(OsString::from))?;
            recipe.limits = SANITIZED_LIMITS;
            recipe.environment.extend(SANITIZER_OPTIONS.map(|(name, value)| (name, value.into())));
            Ok(recipe)
        }
        Variant::Probed => {
            let compile = |locals| {
                let (planted, fields) = plant_c_family(text, source.language, locals);
                compile(&planted, &probe_arguments(workshop, source.language, &fields)?)
            };
            let mut recipe = compile(Locals::Shown).or_else(|_| compile(Locals::Hidden))?;
            recipe.host_arguments = cfg!(target_os = "linux").then(Vec::new);
            Ok(recipe)
        }
    }
}

/// Writes the probe's files. It is not optimised, as the build takes longer than the runs.
fn probe_arguments(
    workshop: &Workshop,
    language: Language,
    fields: &str,
) -> Result<Vec<OsString>, Error> {
    let header = workshop.write("probe/probe.h", include_str!("../guests/probe/probe.h"))?;
    workshop.write("probe/heap.h", include_str!("../guests/probe/heap.h"))?;
    workshop.write("probe/text.h", include_str!("../guests/probe/text.h"))?;
    workshop.write("probe/serve.h", include_str!("../guests/probe/serve.h"))?;
    let body = include_str!("../guests/probe/probe.c");
    let mut arguments = vec!["-O0".into(), "-w".into(), "-include".into()];
    if language == Language::C {
        arguments.extend([header, workshop.write("probe/probe.c", body)?].map(OsString::from));
    } else {
        let templates = [fields, include_str!("../guests/probe/probe.hpp")].concat();
        arguments.push(workshop.write("probe/probe.hpp", &templates)?.into());
        arguments.push(workshop.write("probe/probe.cpp", body)?.into());
        arguments.push("-fno-access-control".into());
    }
    Ok(arguments)
}

fn compile(
    workshop: &Workshop,
    source: &Source,
    text: &str,
    redirects_files: bool,
    more_arguments: &[OsString],
) -> Result<Recipe, PrepareError> {
    let (compiler, name, standards): (_, _, &[_]) = match source.language {
        Language::C => (tool(&["gcc", "clang", "cc"], "GCC")?, "main.c", &["gnu17"]),
        _ => (
            tool(&["g++", "clang++", "c++"], "GCC (g++)")?,
            "main.cpp",
            &["gnu++17", "gnu++20", "gnu++14"],
        ),
    };
    let copy = workshop.write(name, text)?;
    let header = workshop.write("gridsim-inside.h", include_str!("../guests/inside.h"))?;
    let guest = copy.with_file_name(name.replace("main", "gridsim-inside"));
    workshop.write(&guest, include_str!("../guests/inside.c"))?;
    let mut recipe = workshop.recipe(source, &copy, workshop.executable());

    let stand_ins = stand_ins(source);
    let with_or_without = [&stand_ins[..0], &stand_ins].into_iter().dedup();
    let variants = standards.iter().copied().cartesian_product(with_or_without).collect_vec();
    let compiled =
        workshop.compile(&recipe, &compiler, &variants, |command, (standard, stand_ins)| {
            command.arg(format!("-std={standard}")).args(FLAGS);
            command.args(more_arguments);
            command.args(stand_ins.iter().map(|(name, meaning)| format!("-D{name}{meaning}")));
            if redirects_files {
                command.arg("-include").arg(&header).arg(&guest);
            }
            command.arg("-iquote").arg(source.folder());
            command.arg(&copy).arg("-o").arg(&recipe.program).arg("-lm");
        });
    let ((standard, stand_ins), output) = compiled.map_err(explained)?;

    recipe.redirects_files = redirects_files;
    recipe.warnings = recipe.messages.warnings(&output);
    if standard != standards[0] {
        recipe.caveats.push(words::other_standard(standard.trim_start_matches("gnu++")));
    }
    if !stand_ins.is_empty() {
        recipe
            .caveats
            .push(words::visual_c_only(&stand_ins.iter().map(|(name, _)| name).join(", ")));
    }
    Ok(recipe)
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

fn explained(error: PrepareError) -> PrepareError {
    let PrepareError::Compile(output) = error else { return error };
    if ["-lasan", "-lubsan", "libasan", "libclang_rt"].iter().any(|it| output.contains(it)) {
        return Error::Unable(words::NO_SANITIZER).into();
    }
    // Warnings must not push the first error out of sight. The line above it names its function.
    let first_error = output.lines().position(|line| line.contains("error")).unwrap_or(0);
    PrepareError::Compile(output.lines().skip(first_error.saturating_sub(1)).join("\n") + "\n")
}

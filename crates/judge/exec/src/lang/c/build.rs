//! C and C++: built as Baekjoon builds them or, failing that, as the user's own compiler might.

mod compiler;
mod dialects;

use std::path::{Path, PathBuf};

use itertools::Itertools;

use self::compiler::Compiler;
use self::dialects::Dialect;
use super::{EXECUTABLE, Variant, Workshop};
use crate::Error;
use crate::running::planting::{Locals, plant_c_family};
use crate::running::program::PrepareError;
use crate::running::recipe::Recipe;
use crate::running::{platform, words};
use crate::source::{Language, SANITIZED_LIMITS, Source};

const FLAGS: [&str; 6] = [
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-Wreturn-type",
    "-Wuninitialized",
    "-Warray-bounds",
    "-Wno-unused-result",
];
const CHECKED: [&str; 4] = ["-O1", "-g", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
const SANITIZERS: &str = "-fsanitize=address,undefined";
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
    let compiler = Compiler::find(workshop, source.language)?;
    let build = Build { workshop, source, compiler, redirects_files: redirected.is_some() };
    match variant {
        Variant::Plain => build.run(text, &Extras { flags: vec!["-O2"], ..Extras::default() }),
        Variant::Sanitized => Ok(Recipe { limits: SANITIZED_LIMITS, ..build.sanitized(text)? }),
        Variant::Probed => {
            let mut recipe = build
                .probed(text, Locals::Shown)
                .or_else(|_| build.probed(text, Locals::Hidden))?;
            recipe.host_arguments = cfg!(target_os = "linux").then(Vec::new);
            Ok(recipe)
        }
    }
}

struct Build<'a> {
    workshop: &'a Workshop<'a>,
    source: &'a Source,
    compiler: Compiler,
    redirects_files: bool,
}

/// What a variant adds to the build.
#[derive(Default)]
struct Extras {
    flags: Vec<&'static str>,
    link_flags: Vec<&'static str>,
    /// A source of ours.
    guest: Option<PathBuf>,
}

impl Build<'_> {
    fn sanitized(&self, text: &str) -> Result<Recipe, PrepareError> {
        let flags = [&CHECKED[..], &[SANITIZERS]].concat();
        let libraries = ["-lasan", "-lubsan", "libasan", "libubsan", "libclang_rt"];
        match self.run(text, &Extras { flags, link_flags: vec![SANITIZERS], guest: None }) {
            Ok(mut recipe) => {
                recipe.environment.extend(SANITIZER_OPTIONS.map(|(name, it)| (name, it.into())));
                Ok(recipe)
            }
            Err(PrepareError::Compile(output))
                if cfg!(windows) || libraries.iter().any(|it| output.contains(it)) =>
            {
                self.with_indexes_checked(text)
            }
            Err(error) => Err(error),
        }
    }

    /// For a compiler that lacks the sanitizers' libraries, as MinGW does.
    fn with_indexes_checked(&self, text: &str) -> Result<Recipe, PrepareError> {
        let flags = [&CHECKED[..], &["-fsanitize=bounds"]].concat();
        let guest = Some(self.write_source("gridsim_bounds", include_str!("../guests/bounds.c"))?);
        let mut recipe = self.run(text, &Extras { flags, guest, ..Extras::default() })?;
        recipe.caveats.push(words::ONLY_INDEXES_CHECKED);
        Ok(recipe)
    }

    /// It is not optimised, as the build takes longer than the runs.
    fn probed(&self, text: &str, locals: Locals) -> Result<Recipe, PrepareError> {
        let (planted, fields) = plant_c_family(text, self.source.language, locals);
        let templates = fields + include_str!("../guests/probe/probe.hpp");
        for (name, text) in [
            ("probe/probe.h", include_str!("../guests/probe/probe.h")),
            ("probe/heap.h", include_str!("../guests/probe/heap.h")),
            ("probe/text.h", include_str!("../guests/probe/text.h")),
            ("probe/serve.h", include_str!("../guests/probe/serve.h")),
            ("probe/probe.hpp", &templates),
        ] {
            self.workshop.write(name, text)?;
        }
        let guest =
            Some(self.write_source("probe/probe", include_str!("../guests/probe/probe.c"))?);
        let flags = match self.source.language {
            Language::C => vec!["-O0", "-w", "-include", "probe/probe.h"],
            _ => vec!["-O0", "-w", "-include", "probe/probe.hpp", "-fno-access-control"],
        };
        self.run(&planted, &Extras { flags, guest, ..Extras::default() })
    }

    fn write_source(&self, stem: &str, text: &str) -> Result<PathBuf, Error> {
        let extension = if self.source.language == Language::C { "c" } else { "cpp" };
        self.workshop.write(format!("{stem}.{extension}"), text)
    }

    fn run(&self, text: &str, extras: &Extras) -> Result<Recipe, PrepareError> {
        let built = self.compile_and_link(text, extras);
        let Err(PrepareError::Compile(output)) = &built else { return built };
        let mended = dialects::with_arrays_cleared(text, output);
        let mended = mended.filter(|_| self.source.language == Language::Cpp);
        mended
            .map_or(built, |text| self.compile_and_link(&text, extras))
            .map_err(from_the_first_error)
    }

    /// In two steps and through pipes, so that the linker is handed no file by its whole path.
    fn compile_and_link(&self, text: &str, extras: &Extras) -> Result<Recipe, PrepareError> {
        let Self { workshop, source, ref compiler, redirects_files } = *self;
        let copy = self.write_source("gridsim_main", text)?;
        let mut recipe = workshop.recipe(source, &copy, EXECUTABLE.as_ref());
        let mut sources = [copy].into_iter().chain(extras.guest.clone()).collect_vec();
        let mut flags = [&FLAGS[..], &compiler.flags, &extras.flags].concat();
        if redirects_files {
            workshop.write("gridsim_inside.h", include_str!("../guests/inside.h"))?;
            flags.extend(["-include", "gridsim_inside.h"]);
            sources.push(self.write_source("gridsim_inside", include_str!("../guests/inside.c"))?);
        }

        let dialects = Dialect::all(workshop, source)?;
        let dialects = dialects.iter().collect_vec();
        let (dialect, output) =
            workshop.compile(&recipe, &compiler.path, &dialects, |command, dialect| {
                command.args(dialect.flags()).args(&flags).arg("-iquote").arg(source.folder());
                command.args(["-pipe", "-c"]).args(&sources);
            })?;
        workshop.compile(&recipe, &compiler.path, &[()], |command, ()| {
            let names = sources.iter().filter_map(|it| it.file_name());
            command
                .args(names.map(|it| Path::new(it).with_extension("o")))
                .args(["-o", EXECUTABLE]);
            command.args(&extras.link_flags).args(platform::LINK_FLAGS);
        })?;

        if cfg!(windows) {
            // Its `getenv` loses any letter that is not in the system's code page.
            recipe.environment.push(("GRIDSIM_FOLDER", "..".into()));
        }
        recipe.redirects_files = redirects_files;
        recipe.warnings = recipe.messages.warnings(&output);
        recipe.caveats = dialect.caveats();
        Ok(recipe)
    }
}

/// Warnings must not push the first error out of sight. The line above it names its function.
fn from_the_first_error(error: PrepareError) -> PrepareError {
    let PrepareError::Compile(output) = error else { return error };
    // A linker's errors come before the line that reports its failure.
    let is_the_compilers = |line: &str| {
        line.contains("error")
            && !line.contains("ld returned")
            && !line.contains("linker command failed")
    };
    let first_error = output.lines().position(is_the_compilers).unwrap_or(0);
    PrepareError::Compile(output.lines().skip(first_error.saturating_sub(1)).join("\n") + "\n")
}

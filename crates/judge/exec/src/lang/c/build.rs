//! Builds C and C++ as Baekjoon builds them or, failing that, as the user's own compiler might.

use std::path::{Path, PathBuf};

use gridsim_runner::{BuildError, Error, Limits};
use itertools::Itertools;

use super::attempt::{Addition, Attempt};
use super::compiler::Compiler;
use super::inside;
use super::language::Kind;
use super::messages::{from_the_first_error, warnings};
use super::standards::StandardFlags;
use crate::limits::{MIB, limits};
use crate::process::Launch;
use crate::toolchain::{EXECUTABLE, Request};
use crate::words;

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
/// The checks make a program some three times slower and larger.
const SANITIZED_LIMITS: Limits = limits(6, 1536);
/// All that SW Expert Academy allows. The sanitizers need more themselves.
const EXAM_STACK: u64 = MIB;
/// On Windows no DLL of the compiler's is needed, and the stack is a contest's.
const LINK_FLAGS: &[&str] =
    if cfg!(windows) { &["-static", "-Wl,--stack,268435456"] } else { &["-lm"] };
const PROBE_HEADERS: [(&str, &str); 5] = [
    ("probe/steps.h", include_str!("runtime/probe/steps.h")),
    ("probe/probe.h", include_str!("runtime/probe/probe.h")),
    ("probe/heap.h", include_str!("runtime/probe/heap.h")),
    ("probe/text.h", include_str!("runtime/probe/text.h")),
    ("probe/serve.h", include_str!("runtime/probe/serve.h")),
];

pub(super) fn build(request: &Request, kind: Kind) -> Result<Launch, BuildError> {
    let build = Build { request, kind, compiler: Compiler::find(request.folder, kind)? };
    let mut attempt = Attempt::first(&request.file.source.bytes, kind, request.variant);
    loop {
        let errors = match build.compile_and_link(&attempt) {
            Err(BuildError::Compile { output, .. }) => output,
            built => return built.map(|launch| suited_to(attempt.addition, launch)),
        };
        match attempt.next(&errors) {
            Some(next) => attempt = next,
            None => return Err(request.file.source.compile_error(from_the_first_error(&errors))),
        }
    }
}

struct Build<'a> {
    request: &'a Request<'a>,
    kind: Kind,
    compiler: Compiler,
}

impl Build<'_> {
    /// In two steps and through pipes, so that the linker is handed no file by its whole path.
    fn compile_and_link(&self, attempt: &Attempt) -> Result<Launch, BuildError> {
        let Request { folder, file, .. } = *self.request;
        let compiler = &self.compiler.path;
        let copy = self.write_source("gridsim_main", &attempt.code)?;
        let mut launch = folder.launch(file, &copy, EXECUTABLE.as_ref());
        let sources = [copy].into_iter().chain(self.write_runtime(attempt)?).collect_vec();
        let flags = [&FLAGS[..], &self.compiler.flags, &self.flags_of(attempt.addition)].concat();

        let standards = StandardFlags::all(folder, file, self.kind)?;
        let standards = standards.iter().collect_vec();
        let (standard, output) =
            folder.compile(file, &launch.messages, compiler, &standards, |command, standard| {
                command.args(standard.flags()).args(&flags).arg("-iquote").arg(file.folder());
                command.args(["-pipe", "-c"]).args(&sources);
            })?;
        let names = sources.iter().filter_map(|it| it.file_name());
        let objects = names.map(|it| Path::new(it).with_extension("o")).collect_vec();
        let inside = inside::build(folder, &self.compiler)?;
        let libraries = (attempt.addition == Addition::Sanitizers).then_some(SANITIZERS);
        folder.compile(file, &launch.messages, compiler, &[()], |command, ()| {
            command.args(&objects).args(&inside).args(["-o", EXECUTABLE]);
            command.args(libraries).args(LINK_FLAGS);
        })?;

        if cfg!(windows) {
            // Its `getenv` loses any letter that is not in the system's code page.
            launch.environment.push(("GRIDSIM_FOLDER", "..".into()));
        }

        launch.warnings = warnings(&launch.messages.in_users_names(&output), file);
        launch.caveats = standard.caveats();
        launch.outline = attempt.outline.clone();
        Ok(launch)
    }

    fn flags_of(&self, addition: Addition) -> Vec<&'static str> {
        match (addition, self.kind) {
            (Addition::Nothing, _) => vec!["-O2"],
            (Addition::Sanitizers, _) => [&CHECKED[..], &[SANITIZERS]].concat(),
            (Addition::IndexChecks, _) => [&CHECKED[..], &["-fsanitize=bounds"]].concat(),
            // It is not optimised, as the build takes longer than the runs.
            (Addition::Probe(_), Kind::C) => vec!["-O0", "-w", "-include", "probe/probe.h"],
            (Addition::Probe(_), Kind::Cpp) => {
                vec!["-O0", "-w", "-include", "probe/probe.hpp", "-fno-access-control"]
            }
        }
    }

    /// Writes the files of ours that the attempt needs, and returns the one to compile with it.
    fn write_runtime(&self, attempt: &Attempt) -> Result<Option<PathBuf>, Error> {
        let folder = self.request.folder;
        match attempt.addition {
            Addition::Nothing | Addition::Sanitizers => Ok(None),
            Addition::IndexChecks => {
                self.write_source("gridsim_bounds", include_bytes!("runtime/bounds.c")).map(Some)
            }
            Addition::Probe(_) => {
                for (name, text) in PROBE_HEADERS {
                    folder.write(name, text)?;
                }
                let templates = include_str!("runtime/probe/probe.hpp");
                folder.write("probe/probe.hpp", attempt.fields.clone() + templates)?;
                self.write_source("probe/probe", include_bytes!("runtime/probe/probe.c")).map(Some)
            }
        }
    }

    fn write_source(&self, stem: &str, code: &[u8]) -> Result<PathBuf, Error> {
        let extension = if self.kind == Kind::C { "c" } else { "cpp" };
        self.request.folder.write(format!("{stem}.{extension}"), code)
    }
}

/// How a program is run depends on what was built into it.
fn suited_to(addition: Addition, mut launch: Launch) -> Launch {
    match addition {
        Addition::Nothing => launch.exam_stack = Some(EXAM_STACK),
        Addition::Sanitizers => {
            launch.limits = SANITIZED_LIMITS;
            launch.environment.extend(SANITIZER_OPTIONS.map(|(name, it)| (name, it.into())));
        }
        Addition::IndexChecks => {
            launch.limits = SANITIZED_LIMITS;
            launch.caveats.push(words::ONLY_INDEXES_CHECKED);
        }
        Addition::Probe(_) => launch.host_arguments = cfg!(target_os = "linux").then(Vec::new),
    }
    launch
}

//! Builds Java, together with the classes of `runtime/gridsim/`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gridsim_runner::BuildError;
use itertools::Itertools;

use super::class_names::ClassNames;
use super::{caveats, copy, inside, neighbours};
use crate::editing::SourceFile;
use crate::lang::instrument::{Detail, Instrumented};
use crate::limits::MIB;
use crate::process::{Heap, Launch};
use crate::toolchain::{BuildFolder, Request, Tool, UTF8_LOCALE, Variant};
use crate::words;

const COMPILER: Tool = Tool {
    names: &["javac"],
    home: Some("JAVA_HOME"),
    advice: |name, system| {
        let windows = "winget install EclipseAdoptium.Temurin.17.JDK";
        let commands = [windows, "brew install --cask temurin", "sudo apt install default-jdk"];
        words::install_with(name, system, commands)
    },
};
const HEAP: Heap = Heap {
    // A JVM does not start with a heap that is tiny, or beyond its address space.
    flag: |bytes| format!("-Xmx{}m", (bytes / MIB).clamp(4, 1 << 16)),
    // Its own code and data, and a full stack.
    overhead: 256 * MIB,
};

/// A quick start, no `hsperfdata` folder left in the system's temporary one, and UTF-8, which from
/// Java 19 on the standard streams must be told apart.
const JVM: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// From a run's working folder. On Windows, `java` loses any letter of an argument that is not in the
/// system's code page.
const CLASSES: &str = "../..";
const RUN: [&str; 4] = ["-Xss64m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp"];
/// Joining strings the old way saves linking a call site in every run.
const JAVAC: [&str; 5] = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"];
const HOST: (&str, &str) = ("Host", include_str!("runtime/gridsim/Host.java"));
const PROBE: [(&str, &str); 4] = [
    ("Frame", include_str!("runtime/gridsim/Frame.java")),
    ("Steps", include_str!("runtime/gridsim/Steps.java")),
    ("Probe", include_str!("runtime/gridsim/Probe.java")),
    ("Values", include_str!("runtime/gridsim/Values.java")),
];

pub(super) fn build(request: &Request) -> Result<Launch, BuildError> {
    // `javac` cannot read such a source, and is slow to say so.
    request.file.require_utf8_code()?;
    request.folder.with_a_compiler(&COMPILER, "-version", |javac| {
        match build_with(javac, request, Detail::Values) {
            Err(BuildError::Compile { .. }) if request.variant == Variant::Probed => {
                build_with(javac, request, Detail::Locals)
            }
            built => built,
        }
    })
}

/// `detail` is for a probe.
fn build_with(javac: &Path, request: &Request, detail: Detail) -> Result<Launch, BuildError> {
    let Request { folder, file, variant, .. } = *request;
    let java = java_of(javac).ok_or_else(|| COMPILER.missing())?;
    let names = ClassNames::of(file);
    let Instrumented { code, outline } = match variant {
        Variant::Probed => copy::probed(&file.source.bytes, detail),
        _ => Instrumented { code: copy::plain(&file.source.bytes), outline: String::new() },
    };
    let copy = folder.write(Path::new("gridsim_source").join(&names.file_name), code)?;
    let probe = PROBE.iter().filter(|_| variant == Variant::Probed);
    let runtime = [&HOST].into_iter().chain(&inside::SOURCES).chain(probe);
    let runtime = runtime.map(|(name, text)| folder.write(format!("runtime/{name}.java"), text));
    let runtime: Vec<_> = runtime.try_collect()?;
    let mut launch = folder.launch(file, &copy, &java);

    // Neighbours are a last resort: an old exercise called Queue.java would hide the real one.
    let neighbours = neighbours::named_by(file);
    let alone = OsString::from("runtime");
    let with_neighbours = neighbours::source_path(folder, file, &names, &neighbours)?;
    let source_paths = [&alone].into_iter().chain(&with_neighbours).collect_vec();
    let arguments = |source_path: &OsString| {
        let flags = JVM.map(|flag| format!("-J{flag}")).into_iter().chain(JAVAC.map(String::from));
        let mut arguments = flags.map(OsString::from).collect_vec();
        arguments.extend(["-sourcepath".into(), source_path.clone(), copy.clone().into()]);
        arguments.extend(runtime.iter().map(OsString::from));
        arguments
    };
    let compiled = folder.compile(file, &launch.messages, javac, &source_paths, |command, path| {
        command.args(["-cp", ".", "-d", "."]).args(arguments(path));
    });
    let has_tried_neighbours = match &compiled {
        Ok((path, _)) => **path != alone,
        Err(error) => matches!(error, BuildError::Compile { .. }),
    };
    if has_tried_neighbours {
        neighbours.iter().try_for_each(SourceFile::require_utf8_code)?;
    }
    let (source_path, _) = compiled?;
    launch.caveats = caveats::of_names(&names);
    launch.caveats.extend(has_tried_neighbours.then_some(words::NEEDS_OTHER_SOURCES));
    launch.stricter_builds = caveats::older_versions(javac, &arguments(source_path));

    let agent = inside::flags(folder.path)?;
    let class_path = env::join_paths([CLASSES, "."]).unwrap_or_default();
    let starting = |words: &[OsString]| {
        let flags = JVM.into_iter().chain(agent.iter().copied()).chain(RUN).map(OsString::from);
        flags.chain([class_path.clone()]).chain(words.iter().cloned()).collect_vec()
    };
    let mut main_class = OsString::from(&names.main_class);
    if variant == Variant::Probed {
        launch.environment.push(("GRIDSIM_CLASSES", classes(folder, &names).into()));
        main_class = "gridsim.Probe".into();
    }
    launch.arguments = starting(std::slice::from_ref(&main_class));
    // A host cannot give a program the process's own descriptors, or run its shutdown hooks.
    let text = file.source.text();
    if !["FileDescriptor", "ShutdownHook", "/dev/std"].iter().any(|it| text.contains(it)) {
        launch.host_arguments =
            Some(starting(&["gridsim.Host".into(), CLASSES.into(), main_class]));
    }
    launch.environment.push((UTF8_LOCALE.0, UTF8_LOCALE.1.into()));
    launch.heap = Some(HEAP);
    launch.outline = outline;

    let in_trace = |file_name| format!("({file_name}:");
    launch.messages.aliases.push((in_trace(names.file_name), in_trace(file.source.file_name())));
    Ok(launch)
}

/// Of the same JDK, if it can be found: an older one on the `PATH` cannot load the classes.
fn java_of(javac: &Path) -> Option<PathBuf> {
    let beside = dunce::canonicalize(javac).into_iter().chain([javac.to_owned()]);
    let mut names = beside.map(|it| it.with_file_name("java")).chain(["java".into()]);
    names.find_map(|name| which::which(name).ok())
}

/// The names of those that were built in the main class's package, that one first.
fn classes(folder: &BuildFolder, names: &ClassNames) -> String {
    let files = fs::read_dir(folder.path.join(&names.package_folder)).into_iter().flatten();
    let name = |file: fs::DirEntry| {
        let path = names.package_folder.join(file.file_name().to_str()?.strip_suffix(".class")?);
        Some(path.iter().map(|part| part.to_string_lossy()).join("."))
    };
    let others = files.flatten().filter_map(name).sorted();
    [names.main_class.clone()].into_iter().chain(others).unique().join(",")
}

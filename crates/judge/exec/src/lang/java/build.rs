//! Java, built together with the classes of `guests/gridsim/`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::java_layout::Layout;
use super::{UTF8_LOCALE, Variant, Workshop, tools};
use crate::Error;
use crate::running::calls;
use crate::running::lexer::Lexed;
use crate::running::planting::plant_java;
use crate::running::program::PrepareError;
use crate::running::read_source;
use crate::running::recipe::Recipe;
use crate::source::{Language, Source, regex};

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
const GUESTS: [(&str, &str); 2] = [
    ("Host", include_str!("../guests/gridsim/Host.java")),
    ("Inside", include_str!("../guests/gridsim/Inside.java")),
];
const PROBE: [(&str, &str); 2] = [
    ("Probe", include_str!("../guests/gridsim/Probe.java")),
    ("Values", include_str!("../guests/gridsim/Values.java")),
];

pub(super) fn build(
    workshop: &Workshop,
    javac: &Path,
    source: &Source,
    redirected: Option<&str>,
    variant: Variant,
) -> Result<Recipe, PrepareError> {
    let java = java_of(javac).ok_or_else(|| tools::missing(Language::Java))?;
    let layout = Layout::of(&source.text);
    let text = redirected.unwrap_or(&source.text);
    let text = match variant {
        Variant::Probed => with_exit_of("Probe", &plant_java(text)),
        _ => with_exit_of("Host", text),
    };
    let copy = workshop.write(Path::new("gridsim_source").join(&layout.file_name), &text)?;
    let guests = GUESTS.iter().chain(PROBE.iter().filter(|_| variant == Variant::Probed));
    let guests = guests.map(|(name, text)| workshop.write(format!("guests/{name}.java"), text));
    let guests: Vec<_> = guests.try_collect()?;
    let mut recipe = workshop.recipe(source, &copy, &java);

    // Neighbours are a last resort: an old exercise called Queue.java would hide the real one.
    let source_paths = [Some("guests".into()), neighbours(workshop, source, &layout)?];
    let source_paths = source_paths.iter().flatten().collect_vec();
    workshop.compile(&recipe, javac, &source_paths, |command, source_path| {
        command.args(JVM.map(|flag| format!("-J{flag}"))).args(JAVAC).args(["-cp", ".", "-d", "."]);
        command.arg("-sourcepath").arg(source_path).arg(&copy).args(&guests);
    })?;

    let class_path = env::join_paths([CLASSES, "."]).unwrap_or_default();
    let starting = |words: &[OsString]| {
        let flags = JVM.into_iter().chain(RUN).map(OsString::from);
        flags.chain([class_path.clone()]).chain(words.iter().cloned()).collect_vec()
    };
    let mut main_class = OsString::from(&layout.main_class);
    if variant == Variant::Probed {
        recipe.environment.push(("GRIDSIM_CLASSES", classes(workshop, &layout).into()));
        main_class = "gridsim.Probe".into();
    }
    recipe.arguments = starting(std::slice::from_ref(&main_class));
    // A host cannot give a program the process's own descriptors, or run its shutdown hooks.
    if !["FileDescriptor", "ShutdownHook", "/dev/std"].iter().any(|it| source.text.contains(it)) {
        recipe.host_arguments =
            Some(starting(&["gridsim.Host".into(), CLASSES.into(), main_class]));
    }
    recipe.environment.push((UTF8_LOCALE.0, UTF8_LOCALE.1.into()));
    recipe.redirects_files = redirected.is_some();
    let in_trace = |file_name| format!("({file_name}:");
    recipe.messages.aliases.push((in_trace(layout.file_name), in_trace(source.file_name())));
    Ok(recipe)
}

/// Of the same JDK, if it can be found: an older one on the `PATH` cannot load the classes.
fn java_of(javac: &Path) -> Option<PathBuf> {
    let beside = dunce::canonicalize(javac).into_iter().chain([javac.to_owned()]);
    let mut names = beside.map(|it| it.with_file_name("java")).chain(["java".into()]);
    names.find_map(|name| which::which(name).ok())
}

/// The names of those that were built in the main class's package, that one first.
fn classes(workshop: &Workshop, layout: &Layout) -> String {
    let files = fs::read_dir(workshop.folder.join(&layout.package_folder)).into_iter().flatten();
    let name = |file: fs::DirEntry| {
        let path = layout.package_folder.join(file.file_name().to_str()?.strip_suffix(".class")?);
        Some(path.iter().map(|part| part.to_string_lossy()).join("."))
    };
    let others = files.flatten().filter_map(name).sorted();
    [layout.main_class.clone()].into_iter().chain(others).unique().join(",")
}

/// So that a program can end without ending its host. `guest` is the class that stands in.
fn with_exit_of(guest: &str, text: &str) -> String {
    let code = Lexed::new(text, Language::Java).code;
    let mut text = text.to_owned();
    let exit = regex(r"\b(?:java\.lang\.)?System\.exit\b");
    for found in exit.find_iter(&code).collect_vec().into_iter().rev() {
        text.replace_range(found.range(), &format!("gridsim.{guest}.exit"));
    }
    text
}

/// Copies the sources beside `source` that it names, and that those name, each into its package's
/// folder. Returns a source path with them, and with the root of its own package for the rest.
fn neighbours(
    workshop: &Workshop,
    source: &Source,
    layout: &Layout,
) -> Result<Option<OsString>, Error> {
    let copies = Path::new("neighbours");
    let entries = fs::read_dir(source.folder()).into_iter().flatten().flatten().map(|it| it.path());
    let is_java = |path: &PathBuf| Language::of(path) == Some(Language::Java);
    let mut unnamed = entries.filter(|path| is_java(path) && *path != source.path).collect_vec();
    let mut texts = vec![source.text.clone()];
    let mut has_any = false;
    while let Some(text) = texts.pop() {
        let is_named = |path: &mut PathBuf| {
            path.file_stem().is_some_and(|it| text.contains(&*it.to_string_lossy()))
        };
        for helper in unnamed.extract_if(.., is_named).filter_map(|path| read_source(&path).ok()) {
            let redirected = calls::redirected(&helper.text, Language::Java);
            let place =
                copies.join(Layout::of(&helper.text).package_folder).join(helper.file_name());
            workshop.write(
                place,
                &with_exit_of("Host", redirected.as_deref().unwrap_or(&helper.text)),
            )?;
            texts.push(helper.text);
            has_any = true;
        }
    }
    let depth = layout.package_folder.components().count();
    let root = source.folder().ancestors().nth(depth).unwrap_or(source.folder());
    let imports_its_own = regex(r"\bimport\s+(?:static\s+)?(\w+)")
        .captures_iter(&source.text)
        .any(|it| root.join(&it[1]).is_dir());
    Ok(env::join_paths([copies, root]).ok().filter(|_| has_any || imports_its_own))
}

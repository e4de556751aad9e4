//! Builds a UTF-8 copy of a source in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use super::files::Files;
use super::language::{Language, SANITIZED_LIMITS};
use super::recipe::{Launch, Recipe};
use super::source::Source;
use super::supervise::Watch;
use super::{Ending, Error, Interrupt, Limits, MIB, PrepareError, Run, java, platform, words};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4096 * MIB, output: 1024 * MIB };

const SANITIZE: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// A quick start, and no `hsperfdata` folder left in the system's temporary one.
const JVM: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// In the C locale a JVM cannot name a Korean file or class.
const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// A folder to build in.
pub(super) struct Workshop<'a> {
    pub(super) folder: &'a Path,
    pub(super) interrupt: &'a Interrupt,
}

impl Workshop<'_> {
    pub(super) fn build(&self, path: &Path, sanitize: bool) -> Result<Recipe, PrepareError> {
        let mut source = Source::read(path)?;
        if sanitize && !source.language.is_c_family() {
            return Err(Error::Unable(words::CANNOT_SANITIZE).into());
        }
        let files = Files::of_copy(&mut source);
        let mut recipe = match source.language {
            Language::C | Language::Cpp => self.c_family(&source, sanitize),
            Language::Java => self.java(&source),
            Language::Python => self.python(&source),
            Language::Rust => self.rust(&source),
        }?;
        recipe.files = files;
        recipe.aliases.push((self.folder.display().to_string(), ".".to_owned()));
        Ok(recipe)
    }

    fn c_family(&self, source: &Source, sanitize: bool) -> Result<Recipe, PrepareError> {
        let (compiler, name, standards): (_, _, &[_]) = match source.language {
            Language::C => (tool(&["gcc", "clang", "cc"], "GCC")?, "main.c", &["-std=gnu17"]),
            _ => (
                tool(&["g++", "clang++", "c++"], "GCC (g++)")?,
                "main.cpp",
                &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"],
            ),
        };
        let copy = self.copy(source, name)?;
        let mut recipe = self.executable(source, &copy);
        let compiled = self.compile(source, &copy, &compiler, standards, |command, standard| {
            command.args([standard, "-w", "-DONLINE_JUDGE"]);
            command.args(if sanitize { &SANITIZE[..] } else { &["-O2"] });
            command.args(platform::visual_c_stand_ins(&source.text));
            command.arg("-iquote").arg(source.folder());
            command.arg(&copy).arg("-o").arg(&recipe.program).arg("-lm");
        });
        if let Err(PrepareError::Compile(output)) = &compiled
            && ["-lasan", "-lubsan", "libasan", "libclang_rt"].iter().any(|l| output.contains(l))
        {
            return Err(Error::Unable(words::NO_SANITIZER).into());
        }
        compiled?;
        if sanitize {
            recipe.limits = SANITIZED_LIMITS;
            // No judge minds memory that is never freed.
            let options = "detect_leaks=0:quarantine_size_mb=16";
            recipe.environment.push(("ASAN_OPTIONS", options.into()));
        }
        Ok(recipe)
    }

    fn rust(&self, source: &Source) -> Result<Recipe, PrepareError> {
        let rustc = tool(&["rustc"], "Rust (rustup)")?;
        // `mod` and `include!` look beside the file, so it is built where it lies if it can be.
        let unchanged = fs::read(&source.path).is_ok_and(|bytes| bytes == source.text.as_bytes());
        let file = if unchanged { source.path.clone() } else { self.copy(source, "main.rs")? };
        let recipe = self.executable(source, &file);
        self.compile(source, &file, &rustc, &["2021", "2024"], |command, edition| {
            command.args(["--edition", edition, "-Copt-level=2", "-Awarnings"]);
            command.args(["--cfg", "ONLINE_JUDGE", "--crate-name", "main"]);
            command.arg(&file).arg("-o").arg(&recipe.program);
        })?;
        Ok(recipe)
    }

    fn java(&self, source: &Source) -> Result<Recipe, PrepareError> {
        let (javac, java) = (tool(&["javac"], "JDK")?, tool(&["java"], "JDK")?);
        let layout = java::Layout::of(&source.text);
        let copy = self.copy(source, &layout.file_name)?;
        // Neighbours are a last resort: an old exercise called Queue.java would hide the real one.
        let source_paths = [self.folder, source.folder()];
        self.compile(source, &copy, &javac, &source_paths, |command, source_path| {
            command.args(JVM.map(|flag| format!("-J{flag}"))).arg("-J-Dfile.encoding=UTF-8");
            command.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."]);
            command.arg("-sourcepath").arg(source_path).arg(&copy);
        })?;
        let mut recipe = Recipe::new(java, source.language.limits());
        let flags = ["-Xss64m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp"];
        recipe.arguments.extend(JVM.into_iter().chain(flags).map(OsString::from));
        let class_path = env::join_paths([self.folder, Path::new(".")]);
        recipe.arguments.push(class_path.unwrap_or_else(|_| self.folder.into()));
        recipe.arguments.push(layout.main_class.into());
        recipe.environment.push((UTF8_LOCALE.0, UTF8_LOCALE.1.into()));
        recipe.launch = Launch::Jvm;
        let in_trace = |file_name| format!("({file_name}:");
        recipe.aliases.push((in_trace(layout.file_name), in_trace(source.file_name())));
        Ok(recipe)
    }

    fn python(&self, source: &Source) -> Result<Recipe, PrepareError> {
        let python = self.interpreter(&["python3", "python", "py"])?;
        let copy = self.copy(source, &source.file_name())?;
        self.compile(source, &copy, &python, &[()], |command, ()| {
            command.args(["-I", "-X", "utf8", "-m", "py_compile"]).arg(&copy);
        })?;
        let mut recipe = Recipe::new(python, source.language.limits());
        recipe.environment.extend(python_environment(source.folder()));
        recipe.environment.push(("ONLINE_JUDGE", "1".into()));
        recipe.launch = Launch::Script {
            file_name: source.file_name(),
            text: source.text.clone(),
            shown: source.name.clone(),
        };
        Ok(recipe)
    }

    /// The real Python 3 behind the first of `names` that works: a version manager's stand-in
    /// costs more to start than most games take.
    pub(super) fn interpreter(&self, names: &[&str]) -> Result<PathBuf, Error> {
        for launcher in names.iter().filter_map(|name| which::which(name).ok()) {
            let mut command = Command::new(launcher);
            command.args(["-X", "utf8", "-c", "import sys; print(sys.executable, end='')"]);
            match self.run(command) {
                Ok(Run { ending: Ending::Finished, stdout, .. }) if !stdout.is_empty() => {
                    return Ok(String::from_utf8_lossy(&stdout).into_owned().into());
                }
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                _ => {}
            }
        }
        Err(Error::Unable(words::missing_tool(names[0], "Python 3")))
    }

    fn copy(&self, source: &Source, name: &str) -> Result<PathBuf, Error> {
        let copy = self.folder.join(name);
        fs::write(&copy, &source.text).map_err(Error::folder)?;
        Ok(copy)
    }

    fn executable(&self, source: &Source, built_from: &Path) -> Recipe {
        let program = self.folder.join("program").with_extension(env::consts::EXE_EXTENSION);
        let mut recipe = Recipe::new(program, source.language.limits());
        recipe.aliases.push((built_from.display().to_string(), source.name.clone()));
        recipe
    }

    /// Tries each variant until one compiles. If none does, the first one's errors stand.
    fn compile<V: Copy>(
        &self,
        source: &Source,
        file: &Path,
        compiler: &Path,
        variants: &[V],
        arguments: impl Fn(&mut Command, V),
    ) -> Result<(), PrepareError> {
        let mut first_errors = None;
        for &variant in variants {
            let mut command = Command::new(compiler);
            command.current_dir(self.folder).envs([UTF8_LOCALE]);
            arguments(&mut command, variant);
            let run = self.run(command)?;
            match run.ending {
                Ending::Finished => return Ok(()),
                Ending::Crashed(_) => first_errors.get_or_insert(run.stderr),
                _ => return Err(Error::Unable(words::COMPILER_STOPPED).into()),
            };
        }
        let errors = first_errors.unwrap_or_default();
        let errors = errors.replace(&*file.to_string_lossy(), &source.name);
        Err(PrepareError::Compile(errors.replace(&*self.folder.to_string_lossy(), ".")))
    }

    fn run(&self, mut command: Command) -> Result<Run, Error> {
        // A compiler that is killed leaves its scratch files, so they go in our folder.
        command.stdin(Stdio::null()).envs(["TMPDIR", "TMP"].map(|name| (name, self.folder)));
        let watch = Watch {
            limits: COMPILER_LIMITS,
            folder: self.folder,
            provided: 0,
            interrupt: self.interrupt,
        };
        watch.run(command)
    }
}

/// Makes Python speak UTF-8, hash alike on every run, and import from `folder` without writing.
pub(super) fn python_environment(folder: &Path) -> [(&'static str, OsString); 5] {
    [
        ("PYTHONUTF8", "1".into()),
        ("PYTHONIOENCODING", "utf-8".into()),
        ("PYTHONHASHSEED", "0".into()),
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ("PYTHONPATH", search_path("PYTHONPATH", folder)),
    ]
}

/// The list of folders in an environment variable, with `first` put before them.
pub(super) fn search_path(variable: &str, first: &Path) -> OsString {
    let inherited = env::var_os(variable).unwrap_or_default();
    let rest = env::split_paths(&inherited).filter_map(|folder| std::path::absolute(folder).ok());
    env::join_paths([first.to_owned()].into_iter().chain(rest)).unwrap_or_else(|_| first.into())
}

fn tool(names: &[&str], package: &str) -> Result<PathBuf, Error> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| Error::Unable(words::missing_tool(names[0], package)))
}

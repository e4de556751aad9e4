//! Builds a program in two ways: under its language's driver, and alone as it is.

use std::cell::Cell;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::mutants::language::Language;

const GXX: &str = "g++ -O2 -std=gnu++17";
const JAVAC: &str = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC";
const JAVA: &str = "java -XX:+UseSerialGC -Xmx512m";
/// So that a runaway cannot take the machine's memory.
const MEMORY_KIB: u32 = 2 << 20;

pub(super) fn driver(language: Language) -> &'static str {
    match language {
        Language::Python => include_str!("../../../drivers/driver.py"),
        Language::Cpp => include_str!("../../../drivers/driver.cpp"),
        Language::Java => include_str!("../../../drivers/Driver.java"),
    }
}

pub(super) struct Build {
    pub(super) language: Language,
    folder: TempDir,
    is_built_alone: Cell<bool>,
}

impl Build {
    pub(super) fn new(source: &str, language: Language) -> Result<Self> {
        let build = Self { language, folder: tempfile::tempdir()?, is_built_alone: false.into() };
        let write = |name, text: &str| fs::write(build.folder.path().join(name), text);
        match language {
            Language::Python => {
                write("alone.py", source)?;
                write("driver.py", driver(language))?;
            }
            Language::Cpp => {
                write("alone.cpp", source)?;
                write("program.inc", &source.replace("using namespace std;", ""))?;
                write("driver.cpp", driver(language))?;
                build.compile(&format!("{GXX} -o driver driver.cpp"))?;
            }
            Language::Java => {
                fs::create_dir(build.folder.path().join("alone"))?;
                write("alone/Solution.java", source)?;
                write("Solution.java", &source.replace("static ", ""))?;
                write("Driver.java", driver(language))?;
                build.compile(&format!("{JAVAC} Driver.java Solution.java"))?;
            }
        }
        Ok(build)
    }

    pub(super) fn driven(&self) -> Command {
        self.command(&match self.language {
            Language::Python if which::which("pypy3").is_ok() => "pypy3 driver.py alone.py".into(),
            Language::Python => "python3 driver.py alone.py".into(),
            Language::Cpp => "./driver".into(),
            Language::Java => format!("{JAVA} -cp . Driver"),
        })
    }

    /// Most programs fail no game, so this is built only when it is asked for.
    pub(super) fn alone(&self) -> Result<Command> {
        let (compile, run) = match self.language {
            Language::Python => (None, "python3 alone.py".into()),
            Language::Cpp => (Some(format!("{GXX} -o alone alone.cpp")), "./alone".into()),
            Language::Java => {
                (Some(format!("{JAVAC} alone/Solution.java")), format!("{JAVA} -cp alone Solution"))
            }
        };
        if let Some(compile) = compile
            && !self.is_built_alone.replace(true)
        {
            self.compile(&compile)?;
        }
        Ok(self.command(&run))
    }

    fn compile(&self, line: &str) -> Result<()> {
        let output = self.command(line).output().with_context(|| format!("cannot run {line}"))?;
        ensure!(output.status.success(), "{line}:\n{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("ulimit -d {MEMORY_KIB}; exec {line}")]);
        command.current_dir(&self.folder);
        command
    }
}

//! Python, which always runs under `guests/host.py`.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Variant, Workshop, tools};
use crate::Error;
use crate::inquiry::{Ending, Run};
use crate::running::program::PrepareError;
use crate::running::recipe::Recipe;
use crate::source::{Language, Source};

/// Makes Python speak UTF-8, hash alike on every run, and import without writing.
pub(in crate::running) const PYTHON_ENVIRONMENT: [(&str, &str); 4] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

/// What the host runs in place of a watched solution. As a module, the probe stays loaded.
const LAUNCHER: &str = r#"__import__("gridsim_probe").run(globals())"#;

pub(super) fn build(
    workshop: &Workshop,
    source: &Source,
    variant: Variant,
) -> Result<Recipe, PrepareError> {
    let text = if variant == Variant::Probed { LAUNCHER } else { &source.text };
    // Apart from the host, or a solution called `os.py` would be the host's `os`.
    let copy = workshop.write(Path::new("source").join(source.file_name()), text)?;
    let host = workshop.write("host.py", include_str!("../guests/host.py"))?;
    let [copy, host] = [copy, host].map(|path| workshop.folder.join(path));
    let arguments = |task: &str| -> Vec<OsString> {
        vec![host.clone().into(), task.into(), copy.clone().into(), source.folder().into()]
    };
    let check = workshop.ask_python(tools::candidates(Language::Python), &arguments("check"))?;
    let mut recipe = workshop.recipe(source, &copy, check.stdout.as_ref());
    if check.ending != Ending::Finished {
        return Err(PrepareError::Compile(recipe.messages.in_users_names(&check.stderr)));
    }
    recipe.arguments = arguments("once");
    recipe.host_arguments = Some(arguments("serve"));
    recipe.redirects_files = true;
    let environment = PYTHON_ENVIRONMENT.into_iter().chain([("ONLINE_JUDGE", "1")]);
    recipe.environment.extend(environment.map(|(name, value)| (name, value.into())));
    if variant == Variant::Probed {
        workshop.write("probe/gridsim_probe.py", include_str!("../guests/probe/probe.py"))?;
        workshop.write("probe/solution.txt", &source.text)?;
        let inherited = env::var_os("PYTHONPATH");
        let folders = [workshop.folder.join("probe")].into_iter();
        let path = env::join_paths(folders.chain(inherited.iter().flat_map(env::split_paths)));
        recipe.environment.push(("PYTHONPATH", path.unwrap_or_default()));
    }
    Ok(recipe)
}

impl Workshop<'_> {
    /// The real Python behind `name`: a version manager's stand-in costs more to start than most
    /// games take.
    pub(in crate::running) fn interpreter(&self, name: &str) -> Result<PathBuf, Error> {
        let arguments = ["-c", "import sys; print(sys.executable, end='')"].map(OsString::from);
        Ok(self.ask_python(which::which(name), &arguments)?.stdout.into())
    }

    /// Runs a script that prints its interpreter's path, with the first launcher that does so.
    fn ask_python(
        &self,
        launchers: impl IntoIterator<Item = PathBuf>,
        arguments: &[OsString],
    ) -> Result<Run, Error> {
        for launcher in launchers {
            let mut command = Command::new(launcher);
            command.envs(PYTHON_ENVIRONMENT).args(arguments);
            match self.run(command) {
                Ok(run) if Path::new(&run.stdout).is_file() => return Ok(run),
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                _ => {}
            }
        }
        Err(tools::missing(Language::Python))
    }
}

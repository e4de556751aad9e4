//! Copies a Python source, and has Python check it.

use std::ffi::OsString;
use std::path::Path;

use gridsim_runner::{BuildError, Ending};

use super::coding_line;
use super::interpreter::{ENVIRONMENT, INTERPRETER, ask};
use crate::editing::with_comments_in_utf8;
use crate::process::{Launch, check_machine};
use crate::toolchain::{Request, Variant};
use crate::words::no_python;

const RUNTIME: [(&str, &str); 6] = [
    ("host", include_str!("runtime/gridsim_host.py")),
    ("inside", include_str!("runtime/gridsim_inside.py")),
    ("probe", include_str!("runtime/gridsim_probe.py")),
    ("sites", include_str!("runtime/gridsim_sites.py")),
    ("steps", include_str!("runtime/gridsim_steps.py")),
    ("values", include_str!("runtime/gridsim_values.py")),
];

pub(super) fn build(request: &Request) -> Result<Launch, BuildError> {
    let Request { folder, file, variant, python } = *request;
    let solution = with_comments_in_utf8(&file.source.bytes, file.source.language.syntax);
    let code = match variant {
        Variant::Probed => &include_bytes!("runtime/launcher.py")[..],
        _ => &solution,
    };
    // Apart from the host, or a solution called `os.py` would be the host's `os`.
    let copy = folder.write(Path::new("source").join(file.source.file_name()), code)?;
    for (name, text) in RUNTIME {
        folder.write(format!("runtime/gridsim_{name}.py"), text)?;
    }
    let host = Path::new("runtime").join("gridsim_host.py");
    let [copy, host] = [copy, host].map(|path| folder.path.join(path));
    let arguments = |task: &str| -> Vec<OsString> {
        vec![host.clone().into(), task.into(), copy.clone().into(), file.folder().into()]
    };
    let check = match python {
        Some(name) => {
            ask(folder, which::which(name), &arguments("check"))?.ok_or_else(|| no_python(name))?
        }
        None => ask(folder, INTERPRETER.candidates(), &arguments("check"))?
            .ok_or_else(|| INTERPRETER.missing())?,
    };
    coding_line::check(file, &check.stderr)?;
    let mut launch = folder.launch(file, &copy, check.stdout.as_ref());
    if check.ending != Ending::Finished {
        check_machine(folder.path, &check.stderr)?;
        return Err(file.source.compile_error(launch.messages.in_users_names(&check.stderr)));
    }
    launch.arguments = arguments("once");
    launch.host_arguments = Some(arguments("serve"));

    let environment = ENVIRONMENT.into_iter().chain([("ONLINE_JUDGE", "1")]);
    launch.environment.extend(environment.map(|(name, value)| (name, value.into())));
    if variant == Variant::Probed {
        folder.write("runtime/solution.txt", &solution)?;
    }
    Ok(launch)
}

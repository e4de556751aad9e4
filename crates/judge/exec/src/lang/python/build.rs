//! Copies a Python source, and has Python check it.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use gridsim_runner::{BuildError, Ending};

use super::coding_line;
use super::interpreter::{ENVIRONMENT, INTERPRETER, ask};
use crate::editing::with_comments_in_utf8;
use crate::process::{Launch, check_machine};
use crate::toolchain::{Request, Variant};

pub(super) fn build(request: &Request) -> Result<Launch, BuildError> {
    let Request { folder, file, variant, .. } = *request;
    let solution = with_comments_in_utf8(&file.source.bytes, file.source.language.syntax);
    let code = match variant {
        Variant::Probed => &include_bytes!("runtime/launcher.py")[..],
        _ => &solution,
    };
    // Apart from the host, or a solution called `os.py` would be the host's `os`.
    let copy = folder.write(Path::new("source").join(file.source.file_name()), code)?;
    folder.write("gridsim_inside.py", include_str!("runtime/inside.py"))?;
    let host = folder.write("host.py", include_str!("runtime/host.py"))?;
    let [copy, host] = [copy, host].map(|path| folder.path.join(path));
    let arguments = |task: &str| -> Vec<OsString> {
        vec![host.clone().into(), task.into(), copy.clone().into(), file.folder().into()]
    };
    let check = ask(folder, INTERPRETER.candidates(), &arguments("check"))?;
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
        folder.write("probe/gridsim_probe.py", include_str!("runtime/probe.py"))?;
        folder.write("probe/solution.txt", &solution)?;
        let inherited = env::var_os("PYTHONPATH");
        let folders = [folder.path.join("probe")].into_iter();
        let path = env::join_paths(folders.chain(inherited.iter().flat_map(env::split_paths)));
        launch.environment.push(("PYTHONPATH", path.unwrap_or_default()));
    }
    Ok(launch)
}

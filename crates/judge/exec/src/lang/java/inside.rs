//! Has the JVM turn a program's files to its folder, by the agent in `runtime/gridsim/inside/`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use cafebabe::constant_pool::ConstantPoolItem;
use gridsim_runner::Error;
use zip::write::SimpleFileOptions;

use crate::pattern::regex;
use crate::process::files_under;
use crate::words::folder_failed;

pub(super) const SOURCES: [(&str, &str); 2] = [
    ("Agent", include_str!("runtime/gridsim/inside/Agent.java")),
    ("Inside", include_str!("runtime/gridsim/inside/Inside.java")),
];
const MANIFEST: &str = "Premain-Class: gridsim.inside.Agent\nCan-Retransform-Classes: true\n";

/// The JVM's flags, for the classes that were built in `folder`. An agent more than doubles the time
/// that a JVM takes to start, so a program that has no way to a file gets none.
pub(super) fn flags(folder: &Path) -> Result<&'static [&'static str], Error> {
    let mut classes = files_under(folder);
    classes.retain(|it| it.extension() == Some("class".as_ref()));
    classes.retain(|it| !it.starts_with(folder.join("gridsim")));
    if classes.iter().all(|it| fs::read(it).is_ok_and(|class| calls_only_harmless_methods(&class)))
    {
        return Ok(&[]);
    }
    install_agent(folder).map_err(folder_failed)?;
    Ok(&["-Xbootclasspath/a:../../boot", "-javaagent:../../inside.jar"])
}

fn calls_only_harmless_methods(class: &[u8]) -> bool {
    let library = regex("^(?:javax?|jdk|sun|com/sun)/");
    let everyday = regex(
        r"^java/(?:lang|util|math|io|awt)/(?:(?:invoke|runtime|function|stream|regex)/)?[\w$]+\.",
    );
    let opens = regex(
        r"File|Path|Formatter\.<|Print\w+\.<init>\(Ljava/lang/String|/Class(?:Loader)?\.(?:forName|load|get\w*(?:Constructor|Method))|Lookup\.",
    );
    let is_harmless = |item: ConstantPoolItem| {
        let ConstantPoolItem::MethodRef(it) = item else { return true };
        let call =
            format!("{}.{}{}", it.class_name, it.name_and_type.name, it.name_and_type.descriptor);
        !library.is_match(&call) || (everyday.is_match(&call) && !opens.is_match(&call))
    };
    let Ok(class) = cafebabe::parse_class(class) else { return false };
    let mut pool = class.constantpool_iter();
    pool.all(is_harmless)
}

/// Java's own classes can call only what is on the boot class path.
fn install_agent(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("boot/gridsim"))?;
    fs::rename(folder.join("gridsim/inside"), folder.join("boot/gridsim/inside"))?;
    let mut jar = zip::ZipWriter::new(File::create(folder.join("inside.jar"))?);
    jar.start_file("META-INF/MANIFEST.MF", SimpleFileOptions::DEFAULT)?;
    jar.write_all(MANIFEST.as_bytes())?;
    Ok(jar.finish().map(drop)?)
}

//! What the tests share.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use gridsim_runner::{BuildError, Ending, Limits, Run, Start};
use tempfile::TempDir;

use crate::limits::MIB;
use crate::options::{Options, Submission};
use crate::prepare::prepare;
use crate::process::{Program, Worker};

/// Where the user keeps their files.
pub(super) struct Home(pub(super) TempDir);

impl Home {
    pub(super) fn new() -> Self {
        Self(TempDir::with_prefix("내 풀이 ").unwrap())
    }

    pub(super) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Writes a file, and returns its path as it would stand in a string of any language.
    pub(super) fn write_quoted(&self, name: &str, text: &str) -> String {
        self.write(name, text).display().to_string().replace('\\', "/")
    }

    pub(super) fn prepare(
        &self,
        name: &str,
        bytes: impl AsRef<[u8]>,
    ) -> Result<Arc<Program>, BuildError> {
        prepare(&Submission::Source(self.write(name, bytes)), &Options::default()).map(Arc::new)
    }

    pub(super) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub(super) fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

pub(super) fn build(name: &str, bytes: impl AsRef<[u8]>) -> Arc<Program> {
    Home::new().prepare(name, bytes).unwrap()
}

/// Limits that a busy machine does not reach by chance.
pub(super) fn roomy() -> Limits {
    Limits { time: std::time::Duration::from_secs(60), memory: 128 * MIB, output: MIB }
}

pub(super) fn worker(program: &Arc<Program>) -> Worker {
    Worker::new(program).unwrap()
}

pub(super) fn run(program: &Arc<Program>, input: &str) -> Run {
    worker(program).run(input, &roomy(), Start::Fresh).unwrap()
}

/// As an editor on Korean Windows saves it. The tests need only these letters.
pub(crate) fn cp949(text: &str) -> Vec<u8> {
    const LETTERS: &str = "계속하려면아무키나누르십시오미로한글주석삼성술래잡기두배똠상치내풀이";
    const CODES: &[u16] = &[
        0xB0E8, 0xBCD3, 0xC7CF, 0xB7C1, 0xB8E9, 0xBEC6, 0xB9AB, 0xC5B0, 0xB3AA, 0xB4A9, 0xB8A3,
        0xBDCA, 0xBDC3, 0xBFC0, 0xB9CC, 0xB7CE, 0xC7D1, 0xB1DB, 0xC1D6, 0xBCAE, 0xBBEF, 0xBCBA,
        0xBCFA, 0xB7A1, 0xC0E2, 0xB1E2, 0xB5CE, 0xB9E8, 0x8C63, 0xBBF3, 0xC4A1, 0xB3BB, 0xC7AE,
        0xC0CC,
    ];
    let encode = |letter: char| match LETTERS.chars().position(|it| it == letter) {
        Some(place) => CODES[place].to_be_bytes().to_vec(),
        None if letter.is_ascii() => vec![letter as u8],
        None => panic!("add {letter} to the letters"),
    };
    text.chars().flat_map(encode).collect()
}

/// In a fresh process, and in a warm host if it has one. Returns how many runs were warm.
#[track_caller]
pub(super) fn assert_doubles(program: &Arc<Program>) -> usize {
    let mut worker = worker(program);
    let mut warm_runs = 0;
    for start in [Start::Fresh, Start::Quick] {
        for (input, answer) in [("21\n", "42"), ("4\n", "8")] {
            let run = worker.run(input, &roomy(), start).unwrap();
            assert_eq!(run.ending, Ending::Finished, "{start:?}: {}", run.stderr);
            assert_eq!(run.stdout.trim(), answer, "{start:?}");
            warm_runs += usize::from(run.is_provisional);
        }
    }
    warm_runs
}

#[track_caller]
pub(super) fn assert_crashes(run: &Run, cause: &str) {
    let Ending::Crashed(text) = &run.ending else { panic!("{run:?}") };
    assert!(text.to_string().contains(cause), "{text}");
}

/// The compiler's output must name `place` and no temporary folder.
#[track_caller]
pub(super) fn assert_compile_error(name: &str, text: &str, place: &str) {
    let result = Home::new().prepare(name, text);
    let Err(BuildError::Compile { output, .. }) = result else { panic!("{result:?}") };
    assert!(output.contains(place) && !output.contains("gridsim-"), "{output}");
}

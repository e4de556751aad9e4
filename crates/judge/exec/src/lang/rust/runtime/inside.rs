//! Stands in for `std`, with files that are turned to the judge's folder: whatever a solution writes,
//! renames or deletes is in the working folder, and whatever else it reads is the game.

pub use std::*;

pub mod fs {
    pub use std::fs::*;
    use std::io::{Read, Result, Seek, SeekFrom, Write};
    use std::path::{Path, PathBuf};
    use std::{fs as real, ops::Deref};

    fn ours(name: &str) -> PathBuf {
        Path::new(&std::env::var_os("GRIDSIM_FOLDER").unwrap_or_default()).join(name)
    }

    fn new(path: impl AsRef<Path>) -> PathBuf {
        match path.as_ref() {
            path if path.parent() == Some(Path::new("/dev")) => path.to_owned(),
            path => ours("run").join(path.file_name().unwrap_or_default()),
        }
    }

    fn to_read(path: impl AsRef<Path>) -> PathBuf {
        Some(new(path)).filter(|it| it.exists()).unwrap_or_else(|| ours("game"))
    }

    /// What is to be changed gets a stand-in.
    fn old(path: impl AsRef<Path>) -> PathBuf {
        let _ = new(&path).exists() || real::copy(ours("game"), new(&path)).is_ok();
        new(path)
    }

    fn old_folder(path: impl AsRef<Path>) -> PathBuf {
        let _ = real::create_dir(new(&path));
        new(path)
    }

    macro_rules! turn {
        ($($name:ident($($path:ident: $turn:ident),+ $(; $more:ident: $kind:ty)?) -> $result:ty;)+) => {$(
            pub fn $name($($path: impl AsRef<Path>),+ $(, $more: $kind)?) -> Result<$result> {
                real::$name($($turn($path)),+ $(, $more)?)
            }
        )+};
    }

    turn! {
        read(path: to_read) -> Vec<u8>; read_to_string(path: to_read) -> String;
        write(path: new; bytes: impl AsRef<[u8]>) -> (); copy(from: to_read, to: new) -> u64;
        rename(from: old, to: new) -> (); hard_link(from: old, to: new) -> ();
        remove_file(path: old) -> (); set_permissions(path: old; to: Permissions) -> ();
        create_dir(path: new) -> (); create_dir_all(path: new) -> ();
        remove_dir(path: old_folder) -> (); remove_dir_all(path: old_folder) -> ();
    }

    #[derive(Debug)]
    pub struct File(real::File);

    #[rustfmt::skip]
    impl File {
        pub fn open(path: impl AsRef<Path>) -> Result<Self> { real::File::open(to_read(path)).map(Self) }
        pub fn create(path: impl AsRef<Path>) -> Result<Self> { real::File::create(new(path)).map(Self) }
        pub fn create_new(path: impl AsRef<Path>) -> Result<Self> { Self::create(path) }
        pub fn options() -> OpenOptions { OpenOptions::new() }
    }

    macro_rules! pass_on {
        ($($file:ty),+) => {$(
            impl Read for $file { fn read(&mut self, to: &mut [u8]) -> Result<usize> { (&self.0).read(to) } }
            impl Seek for $file { fn seek(&mut self, to: SeekFrom) -> Result<u64> { (&self.0).seek(to) } }
            impl Write for $file {
                fn write(&mut self, bytes: &[u8]) -> Result<usize> { (&self.0).write(bytes) }
                fn flush(&mut self) -> Result<()> { Ok(()) }
            }
        )+};
    }
    pass_on!(File, &File);

    impl Deref for File {
        type Target = real::File;
        fn deref(&self) -> &real::File {
            &self.0
        }
    }

    #[cfg(unix)]
    impl std::os::fd::FromRawFd for File {
        unsafe fn from_raw_fd(descriptor: i32) -> Self {
            Self(unsafe { real::File::from_raw_fd(descriptor) })
        }
    }

    #[cfg(windows)]
    impl std::os::windows::io::FromRawHandle for File {
        unsafe fn from_raw_handle(handle: std::os::windows::io::RawHandle) -> Self {
            Self(unsafe { real::File::from_raw_handle(handle) })
        }
    }

    /// With whether it may create the file.
    #[derive(Clone, Debug)]
    pub struct OpenOptions(real::OpenOptions, bool);

    macro_rules! options {
        ($($name:ident $creates:literal),+) => {$(
            pub fn $name(&mut self, is_on: bool) -> &mut Self {
                self.0.$name(is_on);
                self.1 |= is_on && $creates;
                self
            }
        )+};
    }

    impl OpenOptions {
        #[allow(clippy::new_without_default, reason = "the real one has none")]
        pub fn new() -> Self {
            Self(real::OpenOptions::new(), false)
        }

        options!(read false, write false, append false, truncate false, create true, create_new true);

        pub fn open(&self, path: impl AsRef<Path>) -> Result<File> {
            self.0.open(if self.1 { new(path) } else { old(path) }).map(File)
        }
    }
}

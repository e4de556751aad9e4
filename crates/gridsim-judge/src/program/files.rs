//! Decides where in a worker's folder a game is put, and where an answer is looked for.
//!
//! Text alone cannot tell whether a line runs. So an input path that cannot be served only makes
//! a suspect, which is reported if a run then leaves its game unread.

use std::collections::BTreeSet;
use std::path::PathBuf;

use gridsim_puzzle::Text;

use super::lexer::{Lexed, Literal};
use super::openings::{self, Base, Opening};
use super::source::Source;
use super::{Error, words};

/// The files a program uses in place of its standard streams, relative to its working folder.
#[derive(Debug, Default)]
pub(super) struct Files {
    pub(super) inputs: BTreeSet<PathBuf>,
    pub(super) outputs: BTreeSet<PathBuf>,
    /// What to say if the game goes unread.
    pub(super) suspect: Option<Text>,
    pub(super) notes: Vec<Text>,
}

/// Where a path leads.
enum Place {
    /// Into the working folder, by this path.
    Inside(String),
    Outside,
    /// It is put together at run time.
    Unknown,
    /// To no file, but a stream such as `/dev/stdin`.
    Device,
}

impl Files {
    /// Plans for a source that runs as a copy, turning the copy's outside writes inward.
    pub(super) fn of_copy(source: &mut Source) -> Self {
        let mut strays: Vec<Literal> = openings_of_copy(source)
            .into_iter()
            .filter(|opening| opening.writes && matches!(place(opening), Place::Outside))
            .flat_map(|opening| opening.parts)
            .filter(|part| leads_outside(&part.value))
            .collect();
        strays.sort_by_key(|part| part.span.start);
        strays.dedup_by_key(|part| part.span.start);
        for part in strays.into_iter().rev() {
            let last = part.value.rsplit(['/', '\\']).next().unwrap_or_default();
            let file = if last.contains('.') && last != ".." { last } else { "" };
            source.text.replace_range(part.span, &format!("./{file}"));
        }
        let mut files = Self::default();
        files.add(source, &openings_of_copy(source));
        files
    }

    /// Plans for a source that a command runs where it lies, and that cannot be edited.
    pub(super) fn add_original(&mut self, source: &Source) -> Result<(), Error> {
        let mut openings = openings::find(source, &Lexed::new(&source.text, source.language));
        for opening in &mut openings {
            if opening.base == Base::ScriptFolder {
                opening.base = Base::Elsewhere;
            }
            if opening.writes && matches!(place(opening), Place::Outside) {
                let (line, code) = (opening.line, source.line(opening.line));
                return Err(Error::Unable(words::output_outside(&source.name, line, code)));
            }
        }
        self.add(source, &openings);
        Ok(())
    }

    fn add(&mut self, source: &Source, openings: &[Opening]) {
        let (mut outside, mut unknown) = (None, None);
        for opening in openings {
            match place(opening) {
                Place::Inside(path) => self.serve(source, opening, &path),
                Place::Outside if !opening.writes => outside = outside.or(Some(opening.line)),
                Place::Unknown if !opening.writes => unknown = unknown.or(Some(opening.line)),
                _ => {}
            }
        }
        // A served file shows that it was read only where access times are kept, so a vague
        // suspicion does not count beside one.
        let served = openings.iter().any(|o| !o.writes && matches!(place(o), Place::Inside(_)));
        if let Some(line) = outside.or(unknown.filter(|_| !served)) {
            let text = words::input_out_of_reach(&source.name, line, source.line(line));
            self.suspect.get_or_insert(text);
        }
    }

    fn serve(&mut self, source: &Source, opening: &Opening, path: &str) {
        let known = if opening.writes { &mut self.outputs } else { &mut self.inputs };
        // Away from Windows, `src\input.txt` is one file name, and is served as such.
        if known.insert(PathBuf::from(path.trim_start_matches("./"))) {
            let note = if opening.writes { words::output_read } else { words::input_served };
            self.notes.push(note(&source.name, opening.line, path));
        }
    }
}

fn openings_of_copy(source: &Source) -> Vec<Opening> {
    let mut lexed = Lexed::new(&source.text, source.language);
    if source.language.is_c_family() {
        lexed.drop_local_branches();
    }
    openings::find(source, &lexed)
}

fn place(opening: &Opening) -> Place {
    let mut path = String::new();
    for Literal { value, .. } in &opening.parts {
        let joined = path.ends_with(['/', '\\']) || value.starts_with(['/', '\\', '.']);
        if !path.is_empty() && (!joined || value.starts_with("..")) {
            path.push('/');
        }
        path.push_str(value);
    }
    if opening.base != Base::Nothing && path.starts_with(['/', '\\']) {
        path.remove(0);
    }
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    if path.starts_with("/dev/") || ["CON", "NUL"].contains(&path.as_str()) {
        Place::Device
    } else if opening.base == Base::Elsewhere || leads_outside(&path) {
        Place::Outside
    } else if name.is_empty() || name.starts_with('.') || path.contains(['{', '%', '\0', '\n']) {
        Place::Unknown
    } else {
        Place::Inside(path)
    }
}

/// Whether a path is absolute or climbs, by the rules of either Unix or Windows.
pub(super) fn leads_outside(path: &str) -> bool {
    path.starts_with(['/', '\\', '~'])
        || path.as_bytes().get(1) == Some(&b':')
        || path.split(['/', '\\']).any(|part| part == "..")
}

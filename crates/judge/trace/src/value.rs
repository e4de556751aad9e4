//! What a variable holds, in any language, and how to reach into it.

use std::fmt;
use std::rc::Rc;

use itertools::Itertools;

/// A probe's values are far less deep.
const MOST_DEPTH: usize = 32;
/// And its lists are shorter.
const MOST_MADE_UP: i64 = 10_000;
/// A word in a log has this for each space.
const SPACE: char = '\u{1f}';

/// What a variable holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// What is found where there is nothing.
    Absent,
    /// A whole number.
    Number(i64),
    /// Such as `True`, or the name of a field.
    Word(Rc<str>),
    /// Other values.
    Group(Rc<Group>),
}

/// A list or, with keys, a map or a record.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group {
    /// How the program writes a step into it, with `#` for the key: `[#]` or `.#`.
    pub(crate) spelling: String,
    pub(crate) keys: Option<Vec<Value>>,
    pub(crate) items: Vec<Value>,
}

/// The keys that lead into a snapshot. The first is a variable's name.
pub(crate) type Path = Vec<Value>;

impl Value {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut tokens = text.split(' ').filter(|token| !token.is_empty());
        Self::parse_from(tokens.next()?, &mut tokens, 0)
    }

    fn parse_from<'a>(
        first: &str,
        rest: &mut impl Iterator<Item = &'a str>,
        depth: usize,
    ) -> Option<Self> {
        if let Some(word) = first.strip_prefix('"') {
            return Some(Self::Word(word.replace(SPACE, " ").into()));
        }
        if !["(", "{"].contains(&first) || depth == MOST_DEPTH {
            return first.parse().ok().map(Self::Number);
        }
        let spelling = rest.next()?.to_owned();
        let mut items = Vec::new();
        loop {
            match rest.next()? {
                ")" | "}" => break,
                token => items.push(Self::parse_from(token, rest, depth + 1)?),
            }
        }
        let mut keys = None;
        if first == "{" {
            let (those_keys, values) = items.into_iter().tuples::<(_, _)>().unzip();
            keys = Some(those_keys);
            items = values;
        }
        Some(Self::Group(Rc::new(Group { spelling, keys, items })))
    }

    pub(crate) fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Whether it stands for a value that was too large to log.
    pub(crate) fn is_cut(&self) -> bool {
        matches!(self, Self::Word(word) if &**word == "...")
    }

    /// Those of a string, which is a word in single quotes.
    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        let Self::Word(word) = self else { return "".chars() };
        word.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or_default().chars()
    }

    pub(crate) fn group(&self) -> Option<&Group> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }

    pub(crate) fn items(&self) -> &[Self] {
        self.group().map_or(&[], |group| &group.items)
    }

    /// Each item, after its key or its index.
    pub fn entries(&self) -> impl Iterator<Item = (Self, &Self)> {
        let keys = self.group().and_then(|group| group.keys.as_ref());
        let key =
            move |place: usize| keys.map_or(Self::Number(place as i64), |it| it[place].clone());
        self.items().iter().enumerate().map(move |(place, item)| (key(place), item))
    }

    fn place_of(&self, key: &Self) -> Option<usize> {
        match &self.group()?.keys {
            Some(keys) => keys.iter().position(|it| it == key),
            None => usize::try_from(key.number()?).ok(),
        }
    }

    pub(crate) fn get(&self, key: &Self) -> &Self {
        self.place_of(key).and_then(|place| self.items().get(place)).unwrap_or(&Self::Absent)
    }

    /// What these keys lead to.
    pub fn at(&self, path: &[Self]) -> &Self {
        path.iter().fold(self, Self::get)
    }

    /// A copy with `new` at `path`. What has to be made up to have such a place is not known.
    pub(crate) fn with(&self, path: &[Self], new: &Self) -> Self {
        let Some((key, rest)) = path.split_first() else { return new.clone() };
        let is_a_place = key.number().is_some_and(|it| (0..MOST_MADE_UP).contains(&it));
        let mut group = self.group().cloned().unwrap_or_else(|| Group {
            spelling: if is_a_place { "[#]" } else { ".#" }.to_owned(),
            keys: (!is_a_place).then(Vec::new),
            items: Vec::new(),
        });
        let place = match &mut group.keys {
            Some(keys) => keys.iter().position(|it| it == key).unwrap_or_else(|| {
                keys.push(key.clone());
                keys.len() - 1
            }),
            None if is_a_place => key.number().unwrap_or(0) as usize,
            None => return self.clone(),
        };
        group.items.resize(group.items.len().max(place + 1), Self::Absent);
        group.items[place] = group.items[place].with(rest, new);
        Self::Group(Rc::new(group))
    }

    pub(crate) fn list(items: Vec<Self>) -> Self {
        Self::Group(Rc::new(Group { spelling: "[#]".to_owned(), keys: None, items }))
    }

    /// The path as the program would write it, and how many of its keys that takes in. It ends
    /// early at what has no subscript, such as a set, or is not there.
    pub fn spell(&self, path: &[Self]) -> (String, usize) {
        let mut spelt = String::new();
        for (depth, key) in path.iter().enumerate() {
            let Some(group) =
                self.at(&path[..depth]).group().filter(|it| it.spelling.contains('#'))
            else {
                return (spelt, depth);
            };
            let key = match key {
                Self::Group(parts) => format!("({})", parts.items.iter().format(", ")),
                _ => key.to_string(),
            };
            spelt += &group.spelling.replace('#', &key);
        }
        (spelt, path.len())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent => f.write_str("?"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Word(word) => f.write_str(word),
            Self::Group(group) if group.keys.is_none() => {
                write!(f, "[{}]", group.items.iter().format(", "))
            }
            Self::Group(_) => {
                let entries = self.entries().map(|(key, item)| format!("{key}: {item}"));
                write!(f, "{{{}}}", entries.format(", "))
            }
        }
    }
}

//! Reads from a Java source what its file must be called and which class to start.

use std::path::PathBuf;

use itertools::Itertools;

use crate::editing::SourceFile;
use crate::pattern::regex;

pub(super) struct ClassNames {
    /// `javac` wants the file named after its public class.
    pub(super) file_name: String,
    /// Where its package belongs, below the root of the sources.
    pub(super) package_folder: PathBuf,
    /// The binary name of the class with `main`, such as `swea.Outer$Inner`.
    pub(super) main_class: String,
    /// Whether its `main` is less than `public static void main(String[])`, as Java 25 allows.
    pub(super) has_short_main: bool,
}

impl ClassNames {
    pub(super) fn of(file: &SourceFile) -> Self {
        let code = file.lexed().code;
        let token = regex(concat!(
            r"\bpackage\s+(?<package>[^;]+);|(?<main>\bvoid\s+main\s*\(\s*(?:\)|[^)]*String))",
            r"|(?<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+",
            r"(?<type>[^\s{}<(;=,.)]+)[^{};]*\{|[{}]",
        ));
        let mut package = String::new();
        let mut public = None;
        let mut mains = Vec::new();
        let mut full_mains = Vec::new();
        // One entry for each open brace: the type it belongs to, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        for found in token.captures_iter(&code) {
            if let Some(name) = found.name("package") {
                package = name.as_str().split_whitespace().chain(["."]).collect();
            } else if let Some(name) = found.name("type") {
                if open.is_empty() && found.name("public").is_some() {
                    public = public.or(Some(name.as_str()));
                }
                open.push(Some(name.as_str()));
            } else if let Some(main) = found.name("main") {
                let class = open.iter().flatten().join("$");
                let head = code[..main.end()].rsplit([';', '{', '}']).next().unwrap_or_default();
                // In an interface it is public without that word.
                let is_public = head.contains("public") || code.contains("interface");
                if is_public && head.contains("static") && head.ends_with("String") {
                    full_mains.push(class.clone());
                }
                mains.push(class);
            } else if &found[0] == "{" {
                open.push(None);
            } else {
                open.pop();
            }
        }
        let stem = public.unwrap_or("Main");
        let main = mains.iter().find(|class| *class == stem).or(mains.first());
        let has_short_main = main.is_some_and(|class| !full_mains.contains(class));
        // A `main` outside every class belongs to a class named after the file.
        let main = main.map(String::as_str).filter(|class| !class.is_empty()).unwrap_or(stem);
        Self {
            file_name: format!("{stem}.java"),
            package_folder: package.split_terminator('.').collect(),
            main_class: format!("{package}{main}"),
            has_short_main,
        }
    }
}

use super::*;
use crate::mutants::programs::Program;

const PYTHON: &str = "\
n, _, BLUE = 4, 0, 2
def f(a: int, rest: list[int]) -> int:
    for i in range(n):
        if a < i:
            a += 7
    later = 0
    return a
";
const CPP: &str = "\
int n, table[3];
int f(int a, int *rest) {
    int unset;
    for (int i = 0; i < n; i++) if (a < i) a += 7;
    int later = 0;
    return a;
}";
const JAVA: &str = "\
class Solution {
    static int n;
    static int[] table;
    static int f(int a, int[] rest) {
        int unset;
        for (int i = 0; i < n; i++) if (a < i) a += 7;
        int later = 0;
        return a;
    }
}";

#[test]
fn a_condition_reads_only_integers_that_have_a_value() {
    use Language::*;
    for (source, language) in [(PYTHON, Python), (CPP, Cpp), (JAVA, Java)] {
        let tree = parse(source, language);
        let at = source.find('7').unwrap();
        let seven = tree.root_node().descendant_for_byte_range(at, at + 1).unwrap();
        let mut variables = scope::integer_variables(seven, source, language);
        variables.sort_unstable();
        assert_eq!(variables, ["a", "i", "n"], "{language:?}");
    }
}

#[test]
fn each_kind_of_edit_comes_plain_and_narrow() {
    let python = [
        "if a <= i:",
        "if (a <= i if n == 3 else a < i):",
        "a += 8",
        "a += (8 if i == 2 else 7)",
        "if a < i:\n            pass\n",
        "if i == 2:\n            pass\n        else:\n            if a < i:\n                a += 7",
    ];
    let cpp_or_java = [
        "a -= 7;",
        "{ if (i == 2) a -= 7; else a += 7; }",
        "a += 6;",
        "a += (n == 5 ? 6 : 7);",
        "if (a < i) {}",
        "{ if (a == 0) {} else a += 7; }",
    ];
    for (source, language, expected) in [
        (PYTHON, Language::Python, python),
        (CPP, Language::Cpp, cpp_or_java),
        (JAVA, Language::Java, cpp_or_java),
    ] {
        let all = mutants(source, language, Dice::new(0, 0), 500);
        for text in expected {
            assert!(all.iter().any(|mutant| mutant.source.contains(text)), "{language:?}: {text}");
        }
    }
}

#[test]
fn mutants_of_the_fixtures_parse_and_differ() {
    let mut edits = Vec::new();
    for program in Program::all().unwrap() {
        let all = program.mutants(0, 50);
        let sources = all.iter().map(|mutant| &mutant.source).chain([&program.source]);
        assert_eq!(sources.unique().count(), 51, "{program}");
        for Mutant { source, edit } in all {
            assert!(!parse(&source, program.language).root_node().has_error(), "{program} {edit}");
            edits.push(edit);
        }
    }
    let narrow = edits.iter().filter(|edit| edit.contains(" when ")).count();
    assert!((edits.len() / 3..=edits.len() / 2).contains(&narrow), "{narrow} of {}", edits.len());
}

#[test]
fn the_seed_alone_decides_the_order() {
    let drawn = |seed, count| mutants(CPP, Language::Cpp, Dice::new(seed, 0), count);
    assert_eq!(drawn(0, 10), drawn(0, 20)[..10]);
    assert_ne!(drawn(0, 10), drawn(1, 10));
}

//! Java as people write it.

use gridsim_runner::Ending;

use super::helpers::*;

const IMPORTS: &str = "import java.io.*; import java.util.*;";

fn main_with(first: &str) -> String {
    format!(
        "public static void main(String[] args) throws Exception {{ {first}\n\
         System.out.println(2 * new Scanner(System.in).nextInt()); }}"
    )
}

#[test]
#[ignore = "needs Java"]
fn any_class_may_hold_main() {
    let main = main_with(r#"if (System.getProperty("ONLINE_JUDGE") == null) return;"#);
    for text in [
        format!(
            "\u{feff}package swea.d4;\n{IMPORTS} public final class Solution_1213 {{ {main} }}"
        ),
        format!(
            "{IMPORTS} // public class Old {{\nclass P {{ char c = '{{'; }} class S {{ {main} }}"
        ),
        format!("{IMPORTS} public class A {{ public static class B<T> {{ {main} }} }}"),
        format!("{IMPORTS} class A {{ static void main() {{}} }} public class B {{ {main} }}"),
    ] {
        println!("{text}");
        assert_doubles(&build("-내 풀이.java", text));
    }
    let korean = format!("package 삼성; {IMPORTS} public class 술래잡기 {{ {main} }}");
    assert_doubles(&build("a.java", korean));
}

#[test]
#[ignore = "needs Java"]
fn files_are_served_and_read() {
    let home = Home::new();
    let kept = home.write_quoted("kept.txt", "mine");
    let class = |first| format!("{IMPORTS} class Main {{ {} }}", main_with(first));
    for first in [
        r#"System.setIn(new FileInputStream("res/미로.txt"));"#,
        r#"String path = "src\\input.txt"; System.setIn(new FileInputStream(new File(path)));"#,
        r#"new FileReader(System.getProperty("user.dir") + "/src/in.txt");"#,
        r#"File file = new File("out.txt"); System.setOut(new PrintStream(file));"#,
        r#"System.setIn(new FileInputStream("../in.txt"));"#,
        r#"System.setIn(Main.class.getResourceAsStream("in.txt"));"#,
        r#"System.setIn(new FileInputStream(FileDescriptor.in));"#,
        r#"if (new Scanner("7").nextInt() + new Scanner(new File("/no/in")).nextInt() < 7) return;"#,
        &format!(r#"String kept = "{kept}"; System.setOut(new PrintStream(kept));"#),
    ] {
        println!("{first}");
        assert_doubles(&build("Main.java", class(first)));
    }
    assert_eq!(home.read("kept.txt"), "mine");
}

#[test]
#[ignore = "needs Java"]
fn a_warm_run_starts_afresh_and_ends_as_it_would_alone() {
    for body in [
        "sum += read(); System.out.println(2 * sum);",
        "try { System.out.println(2 * read()); System.exit(0); } finally { System.out.println(1); }",
        "new Thread(null, () -> System.out.println(2 * read()), \"deep\", 1 << 26).start();",
    ] {
        let text = format!(
            "{IMPORTS} class Main {{ static int sum; \
             static int read() {{ return new Scanner(System.in).nextInt(); }} \
             public static void main(String[] args) {{ {body} }} }}"
        );
        assert_eq!(assert_doubles(&build("Main.java", text)), 2, "{body}");
    }
}

#[test]
#[ignore = "needs Java"]
fn helpers_beside_it_are_found_in_any_package_and_encoding() {
    for (folder, package) in [("", ""), ("src/swea/", "package swea;"), ("", "package swea;")] {
        let home = Home::new();
        let helper = format!(
            "{package} class Twice {{ /* 두 배 */ static int of(int n) {{ return 2 * n; }} }}"
        );
        home.write(&format!("{folder}Twice.java"), cp949(&helper));
        home.write(&format!("{folder}Broken.java"), "an old exercise");
        let main = main_with("").replace(
            "2 * new Scanner(System.in).nextInt()",
            "Twice.of(new Scanner(System.in).nextInt())",
        );
        let text = format!("{package} {IMPORTS} public class Main {{ {main} }}");
        assert_doubles(&home.prepare(&format!("{folder}Main.java"), text).unwrap());
    }
}

#[test]
#[ignore = "needs Java"]
fn failures_read_in_the_users_terms() {
    assert_compile_error("my.java", "public class Solution {\n int x = y; }", "my.java:2");
    let main = main_with(
        "List<int[]> all = new ArrayList<>(); int n = System.in.read();
        while (n == 'm') all.add(new int[9999]);
        for (int i = 0; i < 9999; i++) { all.clear(); all.add(new int[9999]); } down(100000);",
    );
    let down = "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }";
    let program = build("my.java", format!("{IMPORTS} public class Solution {{ {main} {down} }}"));
    assert_eq!(run(&program, " 1").ending, Ending::Finished);
    assert_eq!(run(&program, "m").ending, Ending::MemoryLimit);
    let crash = run(&program, " x");
    assert_crashes(&crash, "exit code 1");
    assert!(crash.stderr.contains("Solution.main(my.java:4)"), "{}", crash.stderr);
}

//! Java as people write it.

use super::*;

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
    assert_doubles(&build("a.java", cp949(&korean)));
}

#[test]
#[ignore = "needs Java"]
fn input_files_are_served_or_named() {
    let class = |first| format!("{IMPORTS} class Main {{ {} }}", main_with(first));
    for first in [
        r#"System.setIn(new FileInputStream("res/미로.txt"));"#,
        r#"String path = "src\\input.txt"; System.setIn(new FileInputStream(new File(path)));"#,
        r#"new FileReader(System.getProperty("user.dir") + "/src/in.txt");"#,
        r#"File file = new File("out.txt"); System.setOut(new PrintStream(file));"#,
    ] {
        println!("{first}");
        assert_doubles(&build("Main.java", class(first)));
    }
    let outside = class(r#"System.setIn(new FileInputStream("../in.txt"));"#);
    assert_blames_line(&build("Main.java", outside), 1);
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

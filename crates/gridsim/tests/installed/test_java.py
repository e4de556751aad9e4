"""Sources for the JDK that is first on the PATH."""

import re
import shutil

from user import PROBLEM, PROGRAMS, User, edited, right, slip

CALL = """public class Solution {
    // 표시
    static {
        String process = java.lang.management.ManagementFactory.getRuntimeMXBean().getName();
        int port = Integer.parseInt(System.getenv("PORT"));
        try (java.net.Socket call = new java.net.Socket("127.0.0.1", port)) {
            call.getOutputStream().write(process.getBytes());
        } catch (java.io.IOException error) {
            throw new Error(error);
        }
    }"""
MAIN = "public static void main(String[] args)"


class Java(User):
    def test_a_right_program_in_cp949_stays_warm(self):
        text = right("Solution.java", ("public class Solution {", CALL))
        self.listen()
        self.judge("accepted", self.write("풀이 1.java", text, "cp949"), "--threads=2", games=60)
        self.assert_stayed_warm(games=60)

    def test_a_wrong_program_is_watched(self):
        _, text = slip(PROGRAMS / PROBLEM / "watch-tuning/slips.toml", "push-folds-diagonals")
        self.assert_watched(self.write("틀린 풀이.java", text), "chain")

    def test_a_compilers_korean_is_readable(self):
        source = self.write("풀이.java", "class Main { int a = 없는변수; }")
        self.assertRegex(
            self.judge("compile-error", source.name)["stderr"], "풀이.java:1(?s:.*)없는변수"
        )

    def require_java(self, version):
        # Else the JVM leaves a folder of its own among the temporary files.
        javac = [shutil.which("javac"), "-J-XX:-UsePerfData", "-version"]
        said = self.run_command(javac, errors="replace")
        if int(re.search(r"javac (\d+)", said.stdout + said.stderr)[1]) < version:
            self.skipTest(f"needs Java {version}")

    def test_what_an_older_java_lacks_is_noted(self):
        self.require_java(17)
        for newer, version in [("var one = 1;", 8), ("record One() {}", 11)]:
            text = right("Solution.java", (MAIN + " {", MAIN + " {" + newer))
            notes = self.notes(self.write("Solution.java", text), games=2)
            self.assertIn(f"does not build as Java {version},", notes)

    def test_main_may_be_as_short_as_java_25_allows(self):
        self.require_java(25)
        short = right("Solution.java", (MAIN, "void main()"))
        # Outside a class, javac 25 takes only one field at a time.
        fields = "N, M, P, C, D, rr, rc"
        edits = [("public class Solution {", ""), (fields, fields.replace(",", "; static int"))]
        classless = edited(short, *edits).rstrip().removesuffix("}")
        for text in [short, classless]:
            notes = self.notes(self.write("풀이.java", text), games=2)
            self.assertIn("Only Java 25 and later", notes)
        _, text = slip(PROGRAMS / PROBLEM / "watch-tuning/slips.toml", "push-folds-diagonals")
        text, count = re.subn(r"public static void main\(String\[\] \w+\)", "void main()", text)
        self.assertEqual(count, 1)
        self.assert_watched(self.write("풀이.java", text), "chain")

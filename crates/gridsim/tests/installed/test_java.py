"""Sources for the JDK that is first on the PATH."""

from user import PROBLEM, PROGRAMS, User, right, slip

MARK = """public class Solution {
    // 표시
    static {
        String process = java.lang.management.ManagementFactory.getRuntimeMXBean().getName();
        new java.io.File(System.getenv("MARKS"), process).mkdir();
    }"""


class Java(User):
    def test_a_right_program_in_cp949_stays_warm(self):
        text = right("Solution.java", ("public class Solution {", MARK))
        self.judge("accepted", self.write("풀이 1.java", text, "cp949"), "--threads=2", games=60)
        self.assertIn(self.count_marks(), range(1, 15))

    def test_a_wrong_program_is_watched(self):
        _, text = slip(PROGRAMS / PROBLEM / "watch-tuning/slips.toml", "push-folds-diagonals")
        self.assert_watched(self.write("틀린 풀이.java", text), "chain")

    def test_a_compilers_korean_is_readable(self):
        source = self.write("풀이.java", "class Main { int a = 없는변수; }")
        self.assertRegex(
            self.judge("compile-error", source.name)["stderr"], "풀이.java:1(?s:.*)없는변수"
        )

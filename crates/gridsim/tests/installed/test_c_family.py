"""Sources for the C and C++ compilers that are first on the PATH."""

import shutil

from user import PROBLEM, PROGRAMS, User, edited, only_on_windows, right, slip

MAIN = "int main() {"
START = "remain = P;"


class Habits(User):
    """What a contest's GCC takes, and some other compiler or system does not."""

    def test_cpp(self):
        habits = """
            freopen("C:\\\\풀이\\\\output.txt", "w", stdout);
            char deep[4 << 20]; volatile char *last = deep; *last = 0;
            struct { char letter; } narrowed{P};
            int counts[P + 1] = {0}, seen[P][N] = {{0,},}; std::vector<int> lists[P] = {};
            std::vector<int> *none[P + 1] = {NULL, 0};
            for (int i = 0; i < P; i++) if (none[i]) return 1;
            remain = narrowed.letter + counts[P] + seen[P - 1][N - 1] + lists[0].size();
        """
        text = right("solution.cpp", ("<cstdio>", "<bits/stdc++.h> // 전부"), (START, habits))
        self.judge("accepted", self.write("풀이 1.cpp", text, "cp949"))

    def test_cpp_that_counts_on_one_header_to_bring_another(self):
        text = right("solution.cpp", ("<cstdio>", "<iostream>"), ("int rr,", "int32_t rr,"))
        self.judge("accepted", self.write("풀이.cpp", text))

    def test_c_without_its_headers(self):
        text = (PROGRAMS / "new-game-2/watch-tuning/linked.c").read_text("utf-8")
        text = edited(
            text, ("#include <stdio.h>", "twice(n) { if (!n) return; return 2 * abs(n); }")
        )
        self.judge("accepted", self.write("풀이.c", text), problem="new-game-2")

    def test_errors_are_the_programs_own(self):
        for name, text, error in [
            ("a.c", "int main(int n, char **v) { int b[n] = {0}; }", "variable-sized"),
            ("a.cpp", "int absent(); int main() { return absent(); }", "absent"),
        ]:
            stderr = self.judge("compile-error", self.write(name, text))["stderr"]
            self.assertIn(error, stderr)
            self.assertNotIn("memset", stderr)


class Probe(User):
    def test_cpp_is_watched(self):
        _, text = slip(PROGRAMS / "new-game-2/classes.toml", "facing-lost-when-blocked")
        self.assert_watched(self.write("틀린 풀이.cpp", text), "blocked", "new-game-2")

    def test_c_is_watched(self):
        _, text = slip(PROGRAMS / "new-game-2/watch-tuning/slips.toml", "whole-stack-lifted")
        self.assert_watched(self.write("틀린 풀이.c", text), "carry", "new-game-2")


class Fixtures(User):
    def test_each_is_accepted(self):
        sources = [*PROGRAMS.rglob("*.cpp"), *PROGRAMS.rglob("*.c")]
        self.assertGreaterEqual(len(sources), 11)
        for source in sources:
            with self.subTest(source):
                problem = source.relative_to(PROGRAMS).parts[0]
                self.judge("accepted", source, "--threads=1", problem=problem)


@only_on_windows
class Windows(User):
    def build(self, text, *flags):
        self.write("sol.cpp", text)
        self.run_command([shutil.which("g++"), "-std=c++11", "sol.cpp", "-pipe", "-c"])
        self.run_command([shutil.which("g++"), "sol.o", "-o", "sol.exe", *flags])

    def test_an_exe_in_this_folder_may_pause(self):
        pause = ("return 0;\n}", 'system("pause"); }')
        self.build("#include <cstdlib>\n" + right("solution.cpp", pause), "-static")
        self.judge("accepted", "--", "sol.exe")

    def test_a_missing_dll_is_named(self):
        # Wine only sometimes ends such a program as Windows does, so this one ends so by itself.
        self.build("int main() { return 0xC0000135; }")
        self.assertIn(
            "a DLL is missing", self.gridsim("judge", PROBLEM, "--", "sol.exe", code=1).stdout
        )

    def test_an_index_out_of_bounds_is_told_with_its_line(self):
        source = self.write("풀이.cpp", right("solution.cpp", ("santa[31]", "santa[30]")))
        report = self.gridsim("judge", PROBLEM, source, "--sanitize", code=1).stdout
        self.assertRegex(report, r"index 30 out of bounds.*\s+풀이.cpp:\d+: .*santa\[")

    def test_a_stack_beyond_the_exams_is_noted(self):
        deep = MAIN + "volatile char deep[4 << 20]; deep[0] = 0;"
        report = self.judge("accepted", self.write("풀이.cpp", right("solution.cpp", (MAIN, deep))))
        self.assertIn("a stack of 1 MB", " ".join(report["notes"]))

"""Programs that give every answer here, and that a contest may fail all the same."""

from user import User, builds_for_windows, right

NEEDS_FILES = "A contest would fail it"
SANITIZERS = "the sanitizers find a fault"


class Python(User):
    def notes_with(self, first):
        text = f"import os, sys\n{first}\n" + right("board.py", problem="hide-and-seek")
        return self.notes(self.write("풀이.py", text), games=2, problem="hide-and-seek")

    def test_a_file_that_is_left_in_is_noted(self):
        self.write("helper.py", "")
        mine = self.write("input.txt", "5 1 1 1\n2 3 1\n5 5\n")
        for first in [
            'sys.stdin = open("input.txt")',
            f"sys.stdin = open({str(mine)!r})",
            'sys.stdout = open("output.txt", "w")',
            "import helper",
        ]:
            with self.subTest(first):
                self.assertIn(NEEDS_FILES, self.notes_with(first))

    def test_a_file_that_a_contest_never_opens_is_not(self):
        mine = repr(str(self.write("input.txt", "5 1 1 1\n2 3 1\n5 5\n")))
        for first in [
            "sys.stdin = open(0)",
            'if os.path.exists("input.txt"): sys.stdin = open("input.txt")',
            f"if os.path.exists({mine}): sys.stdin = open({mine})",
            'try: sys.stdin = open("input.txt")\nexcept FileNotFoundError: pass',
            'if "ONLINE_JUDGE" not in os.environ: sys.stdin = open("input.txt")',
        ]:
            with self.subTest(first):
                self.assertEqual(self.notes_with(first), "")


class Cpp(User):
    def notes_with(self, *edits):
        text = "#include <cstdio>\n" + right("solution.cpp", *edits, problem="new-game-2")
        return self.notes(self.write("풀이.cpp", text), problem="new-game-2")

    def starting_with(self, first):
        return self.notes_with(("int main() {", f"int main() {{\n{first}\n"))

    def test_a_file_that_is_left_in_is_noted(self):
        for first in ['freopen("input.txt", "r", stdin);', 'freopen("output.txt", "w", stdout);']:
            with self.subTest(first):
                self.assertIn(NEEDS_FILES, self.starting_with(first))

    def test_a_file_that_a_contest_never_opens_is_not(self):
        first = """#ifndef ONLINE_JUDGE
            freopen("output.txt", "w", stdout);
            #endif
            if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);"""
        self.assertEqual(self.starting_with(first), "")

    def test_a_read_outside_an_array_that_does_no_harm_is_noted(self):
        edge = "    if (x < 1 || y < 1 || x > N || y > N) return 2;"
        notes = self.notes_with((edge, "volatile int early = MAP[x - 1][y];\n" + edge))
        self.assertRegex(notes, SANITIZERS + r".*\n.*index -1 out of.*\n.*풀이.cpp:21: volatile")

    def test_a_write_outside_what_new_gave_is_noted(self):
        if builds_for_windows():
            self.skipTest("MinGW checks only the indexes of arrays")
        notes = self.starting_with("volatile char *few = new char[3]; few[3] = 0;")
        self.assertRegex(notes, SANITIZERS + r"(?s:.*)풀이.cpp:81: volatile")


class Java(User):
    def notes_with(self, *edits):
        text = right("Solution.java", *edits, problem="new-game-2")
        return self.notes(self.write("풀이.java", text), games=2, problem="new-game-2")

    def test_either_name_that_contests_start_gets_no_note(self):
        self.assertEqual(self.notes_with(), "")
        self.assertEqual(self.notes_with(("class Solution", "class Main")), "")

    def test_a_package_and_another_name_are_noted(self):
        first = "import java.util.ArrayDeque;"
        notes = self.notes_with((first, "package swea;" + first), ("Solution", "Solution_17837"))
        self.assertIn("`package` line", notes)
        self.assertIn("in the class Solution_17837", notes)

    def test_a_file_that_is_left_in_is_noted(self):
        mine = (self.elsewhere / "input.txt").as_posix()
        for stream in ['new java.io.File("input.txt")', f'java.nio.file.Paths.get("{mine}")']:
            with self.subTest(stream):
                notes = self.notes_with(("System.in", stream), ("args)", "args) throws Exception"))
                self.assertIn(NEEDS_FILES, notes)

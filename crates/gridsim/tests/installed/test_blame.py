"""A crash is the program's in either form, and the machine's trouble never is."""

import os
import subprocess
import sys
import unittest

from user import GRIDSIM, PROBLEM, User, right

# A disk of so many bytes, which only the command that follows can see.
ON_A_SMALL_DISK = [
    *["unshare", "--map-root-user", "--mount", "sh", "-c"],
    'mount -t tmpfs -o "size=$0" tmpfs "$TMPDIR" && exec "$@"',
]
BATCH = """
int main() {
    int games;
    cin >> games;
    for (int game = 1; game <= games; game++) {
        for (auto &row : state) for (auto &cell : row) cell.clear();
        cout << "#" << game << " ";
        play();
    }
}"""


class Crashes(User):
    def test_cpp_that_throws_at_every_move_of_a_batch(self):
        throw = ("int id = state[x][y][i];", "int id = state[x][y].at(i + 10);")
        red = ("int top = state[x][y].back();", "int top = state[x][y].at(10);")
        text = right("solution.cpp", ("int main", "int play"), throw, red, problem="new-game-2")
        report = self.judge(
            "runtime-error", self.write("a.cpp", text + BATCH), problem="new-game-2"
        )
        self.assertEqual(report["finding"], "crash")
        self.assertIn("out_of_range", report["stderr"])
        self.assertRegex(report["input"], r"^1\n\d+ \d+\n")

    def test_python_that_raises_in_every_game_of_either_form(self):
        game = "n, m, p, c, d = map(int, input().split()); [][n]"
        for text in [game, f"for _ in range(int(input())): {game}"]:
            with self.subTest(text):
                report = self.judge("runtime-error", self.write("a.py", text))
                self.assertIn("IndexError", report["stderr"])


class Machine(User):
    def on_a_small_disk(self, size, *arguments):
        options = {"env": self.environment, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run([*ON_A_SMALL_DISK, str(size), *arguments], check=False, **options)

    def test_a_temporary_folder_that_fills_up_at_any_stage(self):
        if sys.platform != "linux" or self.on_a_small_disk(4096, "true").returncode:
            self.skipTest("no small disk can be mounted here")
        for name in ["board.py", "solution.cpp", "Solution.java"]:
            judge = [GRIDSIM, "--lang=en", "judge", PROBLEM, self.write(name, right(name))]
            size = 4096
            while (done := self.on_a_small_disk(size, *judge, "--games=2")).returncode:
                self.assertEqual(done.returncode, 2, (name, size, done.stdout))
                self.assertIn("No space left on device", done.stderr, (name, size))
                size += max(8192, size // 3)
            self.assertGreater(size, 4096)
            self.assertNotRegex(done.stdout, "contest would|does not build|crashes", (name, size))

    def test_a_temporary_folder_that_is_not_there(self):
        self.environment |= dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(self.elsewhere / "absent"))
        refusal = self.gridsim("judge", PROBLEM, self.write("a.py", right("board.py")), code=2)
        self.assertIn("Cannot use the temporary folder", refusal.stderr)

    @unittest.skipIf(os.name == "nt", "Windows has no signals")
    def test_a_program_that_is_killed_as_when_memory_runs_short(self):
        source = self.write("a.py", "import os; os.kill(os.getpid(), 9)")
        self.assertIn("from outside", self.gridsim("judge", PROBLEM, source, code=2).stderr)

"""Solving, replaying, and the lines that a report gives to paste."""

import os
import shutil

from user import FIXTURES, GRIDSIM, PROBLEM, PROGRAMS, User

GAME = FIXTURES / PROBLEM / "chain-1.in"


class Commands(User):
    def test_a_game_from_notepad_is_solved(self):
        self.write("입력 1.txt", GAME.read_text(), "utf-8-sig")
        answer = self.gridsim("solve", "루돌프", "입력 1.txt").stdout
        self.assertEqual(answer, GAME.with_suffix(".out").read_text())

    def test_a_game_is_replayed_as_text_and_as_a_page(self):
        self.assertIn("Rudolph steps", self.gridsim("replay", PROBLEM, GAME).stdout)
        self.gridsim("replay", PROBLEM, GAME, "-o", "다시 보기.html")
        self.assertIn("<canvas", (self.home / "다시 보기.html").read_text("utf-8"))

    def test_the_systems_shell_runs_the_lines_of_a_report(self):
        self.write("it's a&b.py", (PROGRAMS / PROBLEM / "wrong.py").read_text("utf-8"))
        report = self.gridsim("judge", PROBLEM, "it's a&b.py", "--save", "my games", code=1).stdout
        lines = dict(line.split(":", 1) for line in report.splitlines() if line.startswith("Re"))
        self.assertRegex(
            self.run_command(lines["Replay"], shell=True).stdout, "Rudolph steps|루돌프가"
        )
        self.assertIn("Wrong answer", self.run_command(lines["Rerun"], code=1, shell=True).stdout)

    def test_it_works_in_the_folder_that_it_was_unpacked_into(self):
        shutil.copy(GRIDSIM, self.home)
        shutil.copy(PROGRAMS / PROBLEM / "wrong.py", self.home / "my.py")
        command = f".{os.sep}gridsim judge 루돌프 my.py"
        self.assertIn(command, self.run_command(command, code=1, shell=True).stdout)

    def test_a_stub_is_no_compiler(self):
        stub, text = ("{}.bat", "@exit /b 1") if os.name == "nt" else ("{}", "#!/bin/sh\nexit 1")
        for name in ["javac", "java", "g++", "python3"]:
            (self.elsewhere / stub.format(name)).write_text(text)
            (self.elsewhere / stub.format(name)).chmod(0o755)
        self.test_a_missing_compiler_comes_with_a_way_to_install_it()

    def test_a_missing_compiler_comes_with_a_way_to_install_it(self):
        self.environment |= {"PATH": str(self.elsewhere), "JAVA_HOME": str(self.elsewhere)}
        for name in ["a.py", "a.cpp", "a.java"]:
            refusal = self.gridsim("judge", PROBLEM, self.write(name, ""), code=2).stderr
            self.assertRegex(refusal, "winget install|apt install|xcode-select|brew install")

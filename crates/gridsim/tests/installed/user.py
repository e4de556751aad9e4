"""Someone who has the gridsim command on the PATH, and Korean and spaces in all their folders."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tomllib

FIXTURES = Path(__file__).resolve().parents[4] / "fixtures"
PROGRAMS = FIXTURES / "programs"
PROBLEM = "rudolph-rebellion"
GRIDSIM = shutil.which("gridsim")
only_on_windows = unittest.skipUnless(os.name == "nt", "Windows only")


def edited(text, *edits):
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def right(name, *edits):
    return edited((PROGRAMS / PROBLEM / name).read_text("utf-8"), *edits)


def slip(listing, name):
    """The file name and the text of a wrong program."""
    programs = tomllib.loads(listing.read_text("utf-8"))["program"]
    [wrong] = [it for it in programs if it["name"] == name]
    return wrong["base"], edited(
        (listing.parent / wrong["base"]).read_text("utf-8"), *wrong["edits"]
    )


class User(unittest.TestCase):
    def setUp(self):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.home, self.temporary, self.marks = root / "내 풀이", root / "임시 폴더", root / "marks"
        for folder in [self.home, self.temporary, self.marks]:
            folder.mkdir()
        self.environment = os.environ | dict.fromkeys(
            ["TMPDIR", "TMP", "TEMP"], str(self.temporary)
        )
        self.environment["MARKS"] = str(self.marks)

    def write(self, name, text, encoding="utf-8"):
        (self.home / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
        return self.home / name

    def run_command(self, command, code=0, **options):
        options |= {"cwd": self.home, "env": self.environment, "encoding": "utf-8", "timeout": 600}
        done = subprocess.run(command, capture_output=True, check=False, **options)
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return done

    def gridsim(self, *arguments, **options):
        return self.run_command([GRIDSIM, "--lang=en", *arguments], **options)

    def judge(self, verdict, *arguments, games=8, problem=PROBLEM):
        flags = ["--json", f"--games={games}"]
        done = self.gridsim("judge", problem, *flags, *arguments, code=int(verdict != "accepted"))
        report = json.loads(done.stdout)
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def assert_watched(self, source, rule, problem=PROBLEM):
        report = self.judge("wrong-answer", source, games=50, problem=problem)
        self.assertEqual((report["finding"], report["rules"][0]), ("divergence", rule), report)
        return report["divergence"]

    def count_marks(self):
        return len(list(self.marks.iterdir()))

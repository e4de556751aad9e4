"""Someone who has the gridsim command on the PATH, and Korean and spaces in all their folders."""

import contextlib
import json
import os
import select
import shutil
import socket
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


def right(name, *edits, problem=PROBLEM):
    return edited((PROGRAMS / problem / name).read_text("utf-8"), *edits)


def compiler_says(*arguments):
    """What g++ prints, or nothing if it fails. Its input is empty."""
    command = [shutil.which("g++"), *arguments]
    done = subprocess.run(command, input=b"", capture_output=True, check=False)
    return "" if done.returncode else done.stdout.decode(errors="replace")


def builds_for_windows():
    return "mingw" in compiler_says("-dumpmachine")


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
        self.home, self.temporary = root / "내 풀이", root / "임시 폴더"
        self.elsewhere = root / "elsewhere"
        for folder in [self.home, self.temporary, self.elsewhere]:
            folder.mkdir()
        self.environment = os.environ | dict.fromkeys(
            ["TMPDIR", "TMP", "TEMP"], str(self.temporary)
        )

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

    def notes(self, *arguments, **options):
        """Those on a program that is accepted."""
        return "\n".join(self.judge("accepted", *arguments, **options)["notes"])

    def assert_watched(self, source, rule, problem=PROBLEM, flags=()):
        report = self.judge("wrong-answer", source, *flags, games=50, problem=problem)
        self.assertEqual((report["finding"], report["rules"][:1]), ("divergence", [rule]), report)
        self.assertTrue(report["excerpt"], report)
        return report["divergence"]

    def listen(self):
        """A source can leave no file behind, so it tells of itself by calling the port in `PORT`."""
        self.listener = self.enterContext(socket.create_server(("127.0.0.1", 0), backlog=1024))
        self.environment["PORT"] = str(self.listener.getsockname()[1])

    def calls(self):
        """What each caller said. It is an error if one has not hung up."""
        said = []
        while select.select([self.listener], [], [], 0)[0]:
            with self.listener.accept()[0] as call:
                call.settimeout(10)
                said.append(b"")
                with contextlib.suppress(ConnectionResetError):
                    while more := call.recv(99):
                        said[-1] += more
        return said

    def assert_stayed_warm(self, games):
        """Each run has called with the name of its process."""
        processes = self.calls()
        self.assertGreaterEqual(len(processes), games)
        self.assertIn(len(set(processes)), range(2, 15))

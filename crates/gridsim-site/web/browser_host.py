"""Runs a solution in Pyodide under the command's own host, and makes up for what a browser lacks."""

from __future__ import annotations

import importlib
import os
import shutil
import signal
import sys
import threading
import traceback
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

FOLDER = os.environ["GRIDSIM_FOLDER"] = "/gridsim"
SOURCE_FOLDER = f"{FOLDER}/source/"
# The name under which the probe compiles the solution.
WATCHED_COPY = os.path.join(os.path.dirname(__file__), "solution.txt")
LAUNCHER = compile(Path(__file__).with_name("launcher.py").read_bytes(), "launcher", "exec")

host: Any = importlib.import_module("gridsim_host")


def halt(_signal: int, frame: FrameType | None) -> None:
    """Ends the solution when it is over a limit, but never the host that clears up after it."""
    while frame:
        if frame.f_code.co_filename.startswith((SOURCE_FOLDER, WATCHED_COPY)):
            raise SystemExit
        frame = frame.f_back


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


def fill_the_gaps() -> None:
    """Solutions start a thread or raise a limit to get a deep stack, which they have here anyway."""
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1))
    vars(threading)["stack_size"] = lambda _size=0: 0
    thread: Any = threading.Thread
    thread.start = lambda self: self.run()
    thread.join = lambda _self, timeout=None: None
    vars(os)["_exit"] = leave
    # It serves as infinity, which must not be smaller than a contest's.
    vars(sys)["maxsize"] = 2**63 - 1


class BrowserHost:
    def __init__(self) -> None:
        os.makedirs(SOURCE_FOLDER)
        os.makedirs(host.WORKING)
        os.chdir(host.WORKING)
        os.environ["ONLINE_JUDGE"] = "1"
        # Here `sys.prefix` is the root, and `/dev/stdin` is a terminal, not descriptor 0.
        host.LEFT_ALONE = ("/lib/", os.devnull, "/dev/urandom")
        fill_the_gaps()
        signal.signal(signal.SIGINT, halt)
        self.code: CodeType | None = None
        host.redirect_files()
        self.repeater = host.Repeater(SOURCE_FOLDER)

    def compile(self, name: str, source: str) -> str | None:
        """Returns the complaint, if there is one."""
        with host.real_open(SOURCE_FOLDER + name, "w", encoding="utf-8") as copy:
            copy.write(source)
        # It is text already, so the probe must not read it by its coding line.
        host.source_in = lambda _path: source
        try:
            self.code = compile(source, SOURCE_FOLDER + name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            return "".join(traceback.format_exception_only(error)).replace(SOURCE_FOLDER, "")
        return None

    def run(self, is_watched: bool) -> int:
        for entry in os.scandir(host.WORKING):
            if entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry)
            else:
                os.remove(entry)
        status: int = self.repeater.run(LAUNCHER if is_watched else self.code)[0]
        return status & 0xFF

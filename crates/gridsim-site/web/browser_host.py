"""Runs a solution in Pyodide under the command's own host, and makes up for what a browser lacks."""

from __future__ import annotations

import importlib
import os
import shutil
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from types import FrameType, ModuleType, TracebackType
from typing import Any, NoReturn

FOLDER = os.environ["GRIDSIM_FOLDER"] = "/gridsim"
SOURCE_FOLDER = f"{FOLDER}/source/"
# The name under which the probe compiles the solution.
WATCHED_COPY = os.path.join(os.path.dirname(__file__), "solution.txt")
LAUNCHER = compile(Path(__file__).with_name("launcher.py").read_bytes(), "launcher", "exec")
# A million calls take seconds, so a quick run gets no more than these.
QUICK_RECURSION_LIMIT = 20_000
# The calls that a traceback shows: as many as the interpreter's own, or fewer in a quick run.
CALLS_SHOWN = 1000
QUICK_CALLS_SHOWN = 30
# Those of the entry and of `enter`, which the command does not have.
EXTRA_FRAMES = 2

set_recursion_limit = sys.setrecursionlimit
host: Any = importlib.import_module("gridsim_host")
inside: Any = importlib.import_module("gridsim_inside")


def halt(_signal: int, frame: FrameType | None) -> None:
    """Ends the solution when it is over a limit, but never the host that clears up after it."""
    while frame:
        if frame.f_code.co_filename.startswith((SOURCE_FOLDER, WATCHED_COPY)):
            raise SystemExit
        frame = frame.f_back


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


def calls_from(call: TracebackType | None) -> Iterator[TracebackType]:
    while call:
        yield call
        call = call.tb_next


def take_apart(error: BaseException) -> None:
    """Frees its calls one by one. Python would do it by recursion, and overflow the browser's stack."""
    calls = list(calls_from(error.__traceback__))
    error.__traceback__ = None
    while calls:
        calls[-1].tb_next = None
        calls.pop()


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


def turn_files() -> None:
    # Here `/dev/stdin` is a terminal, not descriptor 0, so it must be turned like any file.
    inside.DEVICES = (os.devnull,)
    inside.SYSTEM = ("/lib/", "/dev/urandom")
    inside.turn_files()


class BrowserHost:
    def __init__(self) -> None:
        os.makedirs(SOURCE_FOLDER)
        os.makedirs(inside.WORKING)
        os.chdir(inside.WORKING)
        os.environ["ONLINE_JUDGE"] = "1"
        fill_the_gaps()
        signal.signal(signal.SIGINT, halt)
        self.code = self.entry = compile("", "", "exec")
        self.is_watched = self.is_quick = self.has_lowered_limit = False
        vars(sys)["setrecursionlimit"] = self.limit_recursion
        turn_files()
        self.repeater = host.Repeater(SOURCE_FOLDER)

    def limit_recursion(self, limit: int) -> None:
        is_lowered = self.is_quick and limit > QUICK_RECURSION_LIMIT
        self.has_lowered_limit |= is_lowered
        set_recursion_limit(QUICK_RECURSION_LIMIT if is_lowered else limit)

    def compile(self, name: str, source: str) -> str | None:
        """Returns the complaint, if there is one."""
        with inside.real_open(SOURCE_FOLDER + name, "w", encoding="utf-8") as copy:
            copy.write(source)
        # It is text already, so the probe must not read it by its coding line.
        host.source_in = lambda _path: source
        try:
            self.code = compile(source, SOURCE_FOLDER + name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            return "".join(traceback.format_exception_only(error)).replace(SOURCE_FOLDER, "")
        # The host names the main module's file after this code's.
        entry = f"__import__('{__name__}').browser.enter(globals())"
        self.entry = compile(entry, f"{inside.WORKING}/{name}", "exec")
        return None

    def enter(self, names: dict[str, Any]) -> None:
        """Stands between the host and the solution, whose error may come from a million calls deep."""
        set_recursion_limit(sys.getrecursionlimit() + EXTRA_FRAMES)
        try:
            exec(LAUNCHER if self.is_watched else self.code, names)  # noqa: S102 - that is the point
        except SystemExit as leaving:
            take_apart(leaving)
            raise
        except BaseException as error:  # noqa: BLE001 - as the interpreter would
            self.show(error)
            take_apart(error)
            raise SystemExit(1) from None

    def show(self, error: BaseException) -> None:
        """To format a million calls would take minutes. The first is that of `enter`."""
        theirs = islice(calls_from(error.__traceback__), 1, None)
        last_calls = deque(theirs, QUICK_CALLS_SHOWN if self.is_quick else CALLS_SHOWN)
        traceback.print_exception(type(error), error, last_calls[0] if last_calls else None)

    def run(self, is_watched: bool, is_quick: bool) -> int:
        self.is_watched, self.is_quick, self.has_lowered_limit = is_watched, is_quick, False
        for entry in os.scandir(inside.WORKING):
            if entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry)
            else:
                os.remove(entry)
        status: int = self.repeater.run(self.entry)[0]
        return status & 0xFF


browser = BrowserHost()

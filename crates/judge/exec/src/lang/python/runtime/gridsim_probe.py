"""Runs a Python solution, and logs its variables and steps: see "Probes" in docs/watching.md.

Calls of the probe are put into the solution's syntax tree, which costs far less than tracing.
"""

from __future__ import annotations

import ast
import atexit
import functools
import importlib.util
import os
import sys
import time
from types import CodeType, FrameType
from typing import Any, TypeVar

from gridsim_inside import FOLDER, real_open
from gridsim_sites import PROBE, Sites
from gridsim_steps import Steps
from gridsim_values import Writer, brief, data_among

MOST_BYTES = 4 << 20
REAL_EXIT = os._exit
Value = TypeVar("Value")


class OutOfTime(BaseException):
    """Ends a solution that is stuck."""


def identity(it: object) -> int:
    """The log has room for 64 bits. PyPy's `id` may be negative, or longer."""
    return id(it) % (1 << 64)


class Probe:
    def __init__(self) -> None:
        with real_open(os.path.join(FOLDER, "order"), encoding="utf-8") as order:
            words = order.read().split()
        self.site, self.laps_in_a_turn, self.most_turns, self.width, milliseconds = map(
            int, words[:5]
        )
        self.first_turn, self.last_turn = map(int, words[5:7])
        self.names_followed = words[7:]
        self.log = real_open(os.path.join(FOLDER, "log"), "wb")
        self.bytes = 0
        self.deadline = time.monotonic() + milliseconds / 1000
        self.laps: dict[int, int] = {}
        self.open_loops: dict[int, list[Any]] = {}
        self.frames: list[FrameType] = []
        self.turns = 0
        self.is_done = False
        self.has_ended = False
        self.logs_steps = self.first_turn > 0
        # By name: where to find it, and its text when it was last looked at.
        self.followed: dict[str, tuple[FrameType | None, str]] = {}
        # Python gives the identity of an object that has gone to another.
        self.seen: list[object] = []

    def enter(self, site: int, line: int, function: str) -> None:
        self.open_loops[site] = [0, line, function]

    def lap(self, site: int) -> None:
        if site in self.open_loops:
            self.open_loops[site][0] += 1
        if self.site in (0, site):
            laps = self.laps[site] = self.laps.get(site, 0) + 1
            if self.site and (laps - 1) % self.laps_in_a_turn == 0:
                self.begin_turn(sys._getframe(1))
            elif not self.site and laps <= self.most_turns:
                self.write(f"lap {site}")
        if time.monotonic() > self.deadline:
            self.give_up()

    def leave(self, site: int) -> None:
        self.open_loops.pop(site, None)
        if site == self.site:
            self.end()

    def at(self, statement: int) -> None:
        self.step(f"at {statement}")

    def call(self, statement: int) -> None:
        self.step(f"call {statement} 0")

    def back(self) -> None:
        self.step("back")

    def step(self, line: str) -> None:
        if self.logs_steps:
            self.log_changes()
            self.write(line)

    def value(self, it: Value, expression: int) -> Value:
        if self.logs_steps:
            if isinstance(it, int) and type(it) is int and it.bit_length() < 64:
                self.write(f"value {expression} 0 0 {it}")
            else:
                self.seen.append(it)
                self.write(f"value {expression} {identity(it)} 0 {brief(it)}")
        return it

    def place(self, it: Value, expression: int) -> Value:
        if self.logs_steps:
            self.seen.append(it)
            self.write(f"value {expression} {identity(it)} 0")
        return it

    def log_changes(self) -> None:
        for name, (frame, last) in self.followed.items():
            names = frame.f_locals if frame else self.frames[0].f_globals
            if name in names and (text := Writer(self.width).value(names[name])) != last:
                self.followed[name] = frame, text
                self.write(f"change {name} {text}")

    def begin_turn(self, frame: FrameType | None) -> None:
        self.turns += 1
        if self.turns > self.most_turns:
            self.stop_logging()
        if self.is_done:
            return
        self.frames.clear()
        while frame:
            if PROBE in frame.f_globals:
                self.frames.insert(0, frame)
            frame = frame.f_back
        self.has_ended = False
        self.snapshot("turn")
        self.logs_steps = 0 < self.first_turn <= self.turns
        if self.turns == self.last_turn:
            for owner, names in self.scopes():
                self.followed.update({it: (owner, "") for it in self.names_followed if it in names})

    def end(self) -> None:
        if self.turns and not self.has_ended and not self.is_done:
            self.has_ended = True
            self.log_changes()
            self.snapshot("end")

    def finish(self) -> None:
        self.end()
        self.log.close()

    def give_up(self) -> None:
        if self.open_loops and not self.log.closed:
            _, line, function = max(self.open_loops.values())
            self.log.write(f"stuck {line} {function}\n".encode())
        self.is_done = True
        self.log.close()
        raise OutOfTime

    def scopes(self) -> list[tuple[FrameType | None, dict[str, Any]]]:
        """A name in a later one hides that in an earlier one. The callers' are out of the turn's sight."""
        *callers, own = [(frame, frame.f_locals) for frame in self.frames]
        return [*callers, (None, self.frames[0].f_globals), own]

    def snapshot(self, heading: str) -> None:
        scopes = [] if self.first_turn else self.scopes()
        variables = data_among({name: it for _, names in scopes for name, it in names.items()})
        lines = [f"var {name} {Writer(self.width).value(it)}" for name, it in variables.items()]
        self.write("\n".join([heading, *lines]))
        # The solution may end the process at any moment.
        self.log.flush()

    def write(self, lines: str) -> None:
        if not self.is_done:
            self.bytes += self.log.write(f"{lines}\n".encode(errors="replace"))
            if self.bytes > MOST_BYTES:
                self.stop_logging()

    def stop_logging(self) -> None:
        if not self.is_done:
            self.is_done, self.logs_steps = True, False
            self.log.write(b"more\n")


@functools.lru_cache(maxsize=2)
def instrumented(with_steps: bool) -> tuple[CodeType, list[str]]:
    """The solution that lies beside this file, and its outline."""
    path = os.path.join(os.path.dirname(__file__), "solution.txt")
    host = sys.modules["gridsim_host"]
    source = host.source_in(path)
    tree = ast.parse(source)
    outline = []
    if with_steps:
        steps = Steps(
            tree, source if isinstance(source, str) else importlib.util.decode_source(source)
        )
        tree.body, outline = steps.block(tree.body, 0), steps.outline
    tree = ast.fix_missing_locations(Sites(with_steps).visit(tree))
    return compile(tree, path, "exec", host.COMPILER_FLAGS, dont_inherit=True), outline


def run(names: dict[str, Any]) -> None:
    """Runs the solution with `names` as its globals."""
    probe = names[PROBE] = Probe()
    atexit.register(probe.finish)

    def exit_at_once(status: int) -> None:
        # It stays open, as in a browser the program's own `finally` blocks still run.
        if not probe.log.closed:
            probe.end()
            probe.log.flush()
        REAL_EXIT(status)

    vars(os)["_exit"] = exit_at_once
    code, outline = instrumented(probe.logs_steps)
    for line in outline:
        probe.write(line)
    exec(code, names)  # noqa: S102 - running it is the point

"""Runs a Python solution, and logs snapshots of its variables: see "Probes" in docs/watching.md.

Calls of the probe are put into the solution's syntax tree, which costs far less than tracing.
"""

from __future__ import annotations

import ast
import atexit
import enum
import functools
import _io
import os
import sys
import time
from collections import deque
from itertools import islice
from types import CodeType, FrameType
from typing import Any

PROBE = "_gridsim_probe"
MOST_BYTES = 4 << 20
MOST_DEPTH = 7
# Enough for a game that holds actors that hold cells. Linked objects would go on for ever.
MOST_OBJECTS_DEEP = 3
LONGEST_WORD = 24


class OutOfTime(BaseException):
    """Ends a solution that is stuck."""


class Writer:
    """Writes one variable's value."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.numbers = 0

    def value(self, it: Any, depth: int = 0, objects: int = 0, outermost: bool = True) -> str:
        self.numbers += 1
        if type(it) is int:
            return str(it) if it.bit_length() < 64 else '"huge'
        if depth > MOST_DEPTH:
            return '"...'
        if isinstance(it, (list, tuple, deque, set, frozenset, bytearray)):
            if not hasattr(it, "_fields"):
                return self.items(it, depth, objects, outermost)
        elif isinstance(it, dict):
            entries = islice(it.items(), self.width**2)
            texts = [self.value(part, depth + 1, objects, False) for e in entries for part in e]
            return " ".join(["{ [#]", *texts, "}"])
        elif isinstance(it, float) and it.is_integer():
            return self.value(int(it))
        elif isinstance(it, enum.Enum):
            return f'"{type(it).__name__}.{it.name}'
        elif it is None or isinstance(it, (bool, float, str)):
            return '"' + "_".join(repr(it)[:LONGEST_WORD].split())
        fields = fields_of(it) if objects < MOST_OBJECTS_DEEP else {}
        texts = [
            f'"{name} {self.value(field, depth + 1, objects + 1, outermost)}'
            for name, field in fields.items()
        ]
        return " ".join(["{ .#", *texts, "}"])

    def items(self, it: Any, depth: int, objects: int, outermost: bool) -> str:
        self.numbers -= 1
        texts = ["( -" if isinstance(it, (set, frozenset)) else "( [#]"]
        most = self.numbers + self.width**2
        for place, item in enumerate(islice(it, self.width**2 if outermost else self.width)):
            if place >= self.width and self.numbers >= most:
                break
            texts.append(self.value(item, depth + 1, objects, False))
        return " ".join([*texts, ")"])


def fields_of(it: Any) -> dict[str, Any]:
    if isinstance(it, complex):
        return {"real": it.real, "imag": it.imag}
    if isinstance(it, tuple):
        return dict(zip(getattr(it, "_fields", ()), it))
    if (it if isinstance(it, type) else type(it)).__module__ not in ("__main__", "types"):
        return {}
    slots = {name: getattr(it, name, None) for name in getattr(type(it), "__slots__", ())}
    return data_among({**getattr(it, "__dict__", {}), **slots})


def data_among(names: dict[str, Any]) -> dict[str, Any]:
    def is_data(name: str, it: Any) -> bool:
        is_code = (callable(it) and not isinstance(it, type)) or isinstance(it, type(sys))
        return not is_code and not name.startswith("__") and name != PROBE

    return {name: it for name, it in names.items() if is_data(name, it)}


class Probe:
    def __init__(self, folder: str) -> None:
        # `open` belongs to the solution: it leads to the game.
        with _io.FileIO(os.path.join(folder, "order")) as order:
            *numbers, self.variable = order.readall().decode().split()
        self.site, self.most_turns, self.width, milliseconds, self.turn = map(int, numbers)
        self.log = _io.FileIO(os.path.join(folder, "log"), "w")
        self.deadline = time.monotonic() + milliseconds / 1000
        self.laps: dict[int, int] = {}
        self.open_loops: dict[int, list[Any]] = {}
        self.frames: list[FrameType] = []
        self.turns = 0
        self.is_done = False
        self.has_ended = False
        self.last_step = ""

    def enter(self, site: int, line: int, function: str) -> None:
        self.open_loops[site] = [0, line, function]

    def lap(self, site: int) -> None:
        if site in self.open_loops:
            self.open_loops[site][0] += 1
        if site == self.site:
            self.begin_turn(sys._getframe(1))
        elif self.site == 0:
            self.laps[site] = self.laps.get(site, 0) + 1
            if self.laps[site] <= self.most_turns:
                self.write(f"lap {site}")
        if time.monotonic() > self.deadline:
            self.give_up()

    def leave(self, site: int) -> None:
        self.open_loops.pop(site, None)
        if site == self.site:
            self.end()

    def step(self, line: int, function: str) -> None:
        if self.turns != self.turn or self.is_done:
            return
        for names in reversed(self.scopes()):
            if self.variable in names:
                text = Writer(self.width).value(names[self.variable])
                if text != self.last_step:
                    self.last_step = text
                    self.write(f"step {line} {function} {text}")
                return

    def begin_turn(self, frame: FrameType | None) -> None:
        self.turns += 1
        if self.turns > self.most_turns:
            self.stop_logging("more")
        if self.is_done:
            return
        self.frames.clear()
        while frame:
            if PROBE in frame.f_globals:
                self.frames.insert(0, frame)
            frame = frame.f_back
        self.has_ended = False
        self.snapshot("turn")

    def end(self) -> None:
        if self.turns and not self.has_ended and not self.is_done:
            self.has_ended = True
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

    def scopes(self) -> list[dict[str, Any]]:
        return [self.frames[0].f_globals, *(frame.f_locals for frame in self.frames)]

    def snapshot(self, heading: str) -> None:
        variables = data_among({name: it for names in self.scopes() for name, it in names.items()})
        lines = [f"var {name} {Writer(self.width).value(it)}" for name, it in variables.items()]
        self.write("\n".join([heading, *lines]))

    def write(self, lines: str) -> None:
        if not self.is_done:
            self.log.write(f"{lines}\n".encode(errors="replace"))
            if self.log.tell() > MOST_BYTES:
                self.stop_logging("more")

    def stop_logging(self, last_line: str) -> None:
        if not self.is_done:
            self.is_done = True
            self.log.write(f"{last_line}\n".encode())


class Instrumenter(ast.NodeTransformer):
    """Numbers the loops and functions as sites, and puts in the calls of the probe."""

    def __init__(self, with_steps: bool) -> None:
        self.with_steps = with_steps
        self.sites = 0
        self.function = "-"

    def call(self, at: ast.stmt, method: str, *arguments: int | str) -> ast.stmt:
        probe = ast.Attribute(ast.Name(PROBE, ast.Load()), method, ast.Load())
        call = ast.Call(probe, [ast.Constant(it) for it in arguments], [])
        return ast.copy_location(ast.Expr(call), at)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        outer = self.function
        self.function = node.name
        self.sites += 1
        lap = self.call(node, "lap", self.sites)
        self.generic_visit(node)
        node.body.insert(0, lap)
        self.function = outer
        return node

    def visit_For(self, node: ast.For | ast.While) -> list[ast.stmt]:
        self.sites += 1
        site = self.sites
        self.generic_visit(node)
        node.body[:0] = [*self.step(node), self.call(node, "lap", site)]
        guarded = ast.Try([node], [], [], [self.call(node, "leave", site)])
        enter = self.call(node, "enter", site, node.lineno, self.function)
        return [enter, ast.copy_location(guarded, node)]

    def visit_Assign(self, node: ast.stmt) -> list[ast.stmt]:
        return [node, *self.step(node)]

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        # Nothing may come between a docstring and an import from the future.
        return [node] if isinstance(node.value, ast.Constant) else [node, *self.step(node)]

    visit_While = visit_For
    visit_AnnAssign = visit_AugAssign = visit_Delete = visit_Assign

    def step(self, at: ast.stmt) -> list[ast.stmt]:
        return [self.call(at, "step", at.lineno, self.function)] if self.with_steps else []


@functools.lru_cache(maxsize=2)
def instrumented(with_steps: bool) -> CodeType:
    path = os.path.join(os.path.dirname(__file__), "solution.txt")
    host = sys.modules["gridsim_host"]
    tree = Instrumenter(with_steps).visit(ast.parse(host.source_in(path)))
    tree = ast.fix_missing_locations(tree)
    code: CodeType = compile(tree, path, "exec", host.COMPILER_FLAGS, dont_inherit=True)
    return code


def run(names: dict[str, Any]) -> None:
    """Runs the solution that lies beside this file, with `names` as its globals."""
    probe = Probe(os.environ["GRIDSIM_FOLDER"])
    names[PROBE] = probe
    atexit.register(probe.finish)
    exec(instrumented(probe.turn > 0), names)  # noqa: S102 - running it is the point

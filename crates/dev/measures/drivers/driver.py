"""Plays the program that the argument names on many games. Each game and output ends with ';'."""

import ast
import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TextIO


class GlobalsToNonlocals(ast.NodeTransformer):
    def visit_Global(self, node: ast.Global) -> ast.Nonlocal:
        return ast.copy_location(ast.Nonlocal(node.names), node)


def as_function(source: str) -> Callable[[], None]:
    """Each call has fresh variables. New globals would too, but they defeat PyPy's compiler."""
    program = ast.parse(source)
    shared = [name for n in ast.walk(program) if isinstance(n, ast.Global) for name in n.names]
    # An annotation makes a name local, even if the mutant has lost its first assignment.
    wrapper = ast.parse("def program(): pass" + "".join(f"; {name}: object" for name in shared))
    definition = wrapper.body[0]
    assert isinstance(definition, ast.FunctionDef)
    definition.body += GlobalsToNonlocals().visit(program).body
    # PyPy's own input() flushes both output streams for each line.
    names: dict[str, Any] = {"input": lambda: next(sys.stdin).rstrip("\n")}
    exec(compile(wrapper, "program", "exec"), names)  # noqa: S102
    function: Callable[[], None] = names["program"]
    return function


def games(stream: TextIO) -> Iterator[str]:
    unfinished = ""
    while chunk := stream.read(1 << 16):
        *finished, unfinished = (unfinished + chunk).split(";")
        yield from finished


def main() -> None:
    program = as_function(Path(sys.argv[1]).read_text(encoding="utf-8"))
    for game in games(sys.stdin):
        sys.stdin = io.StringIO(game)
        try:
            program()
        except SystemExit as ending:
            if ending.code:
                raise
        print(end=";", flush=True)


main()

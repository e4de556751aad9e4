"""Judges one right and one wrong program in each language.

languages.py GRIDSIM
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import tomllib

HERE = Path(__file__).resolve().parent
PROBLEM = "new-game-2"
PROGRAMS = HERE.parents[1] / "fixtures" / "programs" / PROBLEM


class Bug(NamedTuple):
    """Edits that make a right program wrong, and what the judge must say of them."""

    program: Path
    edits: list[list[str]]
    finding: str
    rule: str


class Outcome(NamedTuple):
    exit_code: int
    verdict: str
    finding: str | None
    rule: str | None


def fixture(listing: str, name: str) -> Bug:
    path = PROGRAMS / listing
    [bug] = [it for it in tomllib.loads(path.read_text("utf-8"))["program"] if it["name"] == name]
    return Bug(path.parent / bug["base"], bug["edits"], "divergence", bug["rules"][0])


BUGS = [
    fixture("classes.toml", "carried-pieces-turned-too"),
    fixture("classes.toml", "no-reversal-after-bounce"),
    fixture("watch-tuning/slips.toml", "blocked-piece-turns-back"),
    fixture("watch-tuning/slips.toml", "after-bounce-always-white"),
    # Rust's variables are not watched, so its bug is told from its outputs.
    Bug(HERE / "solution.rs", [[">= 4", "== 4"]], "mistake", "four"),
]


def check(gridsim: str, program: Path, edits: list[list[str]], expected: Outcome) -> bool:
    text = program.read_text("utf-8")
    for old, new in edits:
        if text.count(old) != 1:
            sys.exit(f"{program} must hold {old!r} exactly once")
        text = text.replace(old, new)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / program.name
        source.write_text(text, "utf-8")
        command = [gridsim, "judge", PROBLEM, "--json", "--games=50", str(source)]
        done = subprocess.run(command, capture_output=True, check=False, encoding="utf-8")
    if not done.stdout:
        sys.exit(f"{program.name}: exit code {done.returncode}, and no report\n{done.stderr}")
    report = json.loads(done.stdout)
    rule = next(iter(report["rules"]), None)
    outcome = Outcome(done.returncode, report["verdict"], report["finding"], rule)
    print(f"{program.name}: {outcome}", flush=True)
    if outcome != expected:
        print(f"FAILED: expected {expected}\n{done.stdout}{done.stderr}", flush=True)
    return outcome == expected


def main(gridsim: str) -> int:
    passed = []
    for program, edits, finding, rule in BUGS:
        passed.append(check(gridsim, program, [], Outcome(0, "accepted", None, None)))
        passed.append(check(gridsim, program, edits, Outcome(1, "wrong-answer", finding, rule)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

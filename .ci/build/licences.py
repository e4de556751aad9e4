"""Prints the licences of the crates that are built into one of ours.

licences.py CRATE TARGET
"""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def licences_of_dependencies(crate: str, target: str) -> str:
    """Most of them ask for their text to go with a binary. Each text stands once."""
    tree = cargo("tree", f"-p{crate}", "-enormal", "--prefix=none", f"--target={target}")
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    owners: dict[str, list[str]] = {}
    for package in metadata["packages"]:
        name = f"{package['name']} v{package['version']}"
        if package["source"] and name in used:
            files = sorted(Path(package["manifest_path"]).parent.iterdir())
            starts = ("LICEN", "COPY", "NOTICE")
            files = [it for it in files if it.is_file() and it.name.upper().startswith(starts)]
            for text in [it.read_text("utf-8") for it in files] or [package["license"]]:
                owners.setdefault(text.strip(), []).append(name)
    return "".join(f"==== {', '.join(names)}\n\n{text}\n\n" for text, names in owners.items())


if __name__ == "__main__":
    sys.stdout.buffer.write(licences_of_dependencies(*sys.argv[1:]).encode())

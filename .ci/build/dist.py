"""Builds a wheel with maturin, and an archive of the same command, into target/dist/.

dist.py TARGET [MATURIN_OPTION...]
"""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from licences import ROOT, licences_of_dependencies

CRATE = ROOT / "crates" / "gridsim"
DIST = ROOT / "target" / "dist"
LICENCES = ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-DEPENDENCIES"]
SYSTEMS = {"linux": "linux", "windows": "windows", "darwin": "macos"}


def write_checksums(files: Iterable[Path], to: Path) -> None:
    lines = [f"{hashlib.sha256(it.read_bytes()).hexdigest()}  {it.name}\n" for it in sorted(files)]
    to.write_bytes("".join(lines).encode())


def build_wheel(target: str, options: list[str], scratch: Path) -> Path:
    licences = licences_of_dependencies("gridsim", target)
    (CRATE / "LICENSE-DEPENDENCIES").write_bytes(licences.encode())
    flags = ["--release", "--locked", "--target", target, "--out", str(scratch), *options]
    subprocess.run(["maturin", "build", *flags], cwd=CRATE, check=True)
    [wheel] = scratch.glob("*.whl")
    return Path(shutil.copy(wheel, DIST))


def build_archive(target: str, wheel: Path, scratch: Path) -> Path:
    system = next(name for word, name in SYSTEMS.items() if word in target)
    version = wheel.name.split("-")[1]
    folder = scratch / f"gridsim-{version}-{system}-{target.split('-')[0]}"
    folder.mkdir()
    with zipfile.ZipFile(wheel) as contents:
        [command] = [it for it in contents.namelist() if ".data/scripts/" in it]
        (folder / Path(command).name).write_bytes(contents.read(command))
    (folder / Path(command).name).chmod(0o755)
    for name in LICENCES:
        shutil.copy(CRATE / name, folder)
    for name in ["README.md", "README.ko.md"]:
        shutil.copy(ROOT / name, folder)
    write_checksums(folder.iterdir(), folder / "SHA256SUMS")
    base = str(DIST / folder.name)
    # Explorer unpacks into a folder of the archive's name, and tar does not.
    if system == "windows":
        return Path(shutil.make_archive(base, "zip", folder))
    return Path(shutil.make_archive(base, "gztar", scratch, folder.name))


def main(target: str, *options: str) -> None:
    DIST.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        wheel = build_wheel(target, list(options), Path(scratch))
        archive = build_archive(target, wheel, Path(scratch))
    for file in [wheel, archive]:
        write_checksums([file], file.with_name(f"{file.name}.sha256"))
        print(file)


if __name__ == "__main__":
    main(*sys.argv[1:])

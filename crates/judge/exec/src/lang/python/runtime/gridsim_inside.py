"""Turns a solution's files to the judge's folder.

Whatever it writes, renames or deletes is in the working folder, and whatever else it reads is the
game. What would change a file elsewhere by a way that is not turned here is refused.
"""

import builtins
import io
import os
import sys
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

FOLDER = os.environ.get("GRIDSIM_FOLDER", "")
WORKING = os.path.join(FOLDER, "run")
GAME = os.path.join(FOLDER, "game")
DEVICES = ("/dev/null", "/dev/std", "/dev/fd/", "/dev/tty", "\\\\.\\")
LIBRARY = (os.path.dirname(os.__file__), *(it for it in sys.path if it.endswith("-packages")))
SYSTEM = ("/dev/", "/proc/", "/sys/", *LIBRARY)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# What each function of `os` needs at each of its paths. What is old gets a stand-in.
USES: "dict[str, tuple[str, ...]]" = {
    **dict.fromkeys(["remove", "unlink", "truncate", "chmod", "utime"], ("old",)),
    **dict.fromkeys(["rename", "replace", "link", "symlink"], ("old", "new")),
    "mkdir": ("new",),
    "rmdir": ("old folder",),
}
# The audit events that change a file, and how many paths each has.
CHANGES = {"open": 1, "sqlite3.connect": 1, **{f"os.{it}": len(USES[it]) for it in USES}}

real_open, real_os_open, real_mkdir = io.open, os.open, os.mkdir
# Weak, since a solution may count on a file being closed when it is dropped.
opened: "list[ref[IO[Any]]]" = []


def inside(path: "Any", use: str) -> "Any":
    if not isinstance(path, (str, bytes, os.PathLike)):
        return path
    whole = os.path.abspath(os.fsdecode(path))
    is_systems = whole.startswith(SYSTEM) or whole.endswith((".py", ".pyc")) or os.path.isdir(whole)
    if whole.startswith(DEVICES) or (use == "read" and is_systems):
        return path
    if not whole.startswith(WORKING + os.sep):
        whole = os.path.join(WORKING, os.path.basename(whole))
    if os.path.lexists(whole):
        return whole
    if use == "read":
        return GAME if os.path.exists(GAME) else os.path.basename(whole)
    if not os.path.isdir(os.path.dirname(whole)):
        os.makedirs(os.path.dirname(whole))
    if use == "old folder":
        real_mkdir(whole)
    elif use == "old":
        with real_open(GAME, "rb") as game, real_open(whole, "wb") as copy:
            copy.write(game.read())
    return whole


def by_mode(path: "Any", mode: str) -> "Any":
    return inside(path, "new" if "r" not in mode else "old" if "+" in mode else "read")


# These are objects, since a function would be bound as a method where a class keeps it.
class Open:
    def __call__(self, file: "Any", mode: str = "r", *rest: "Any", **named: "Any") -> "IO[Any]":
        stream = real_open(by_mode(file, mode), mode, *rest, **named)
        opened.append(ref(stream))
        return stream


class FileIO(io.FileIO):
    def __init__(self, file: "Any", mode: str = "r", *rest: "Any", **named: "Any") -> None:
        super().__init__(by_mode(file, mode), mode, *rest, **named)


class OsOpen:
    def __call__(self, path: "Any", flags: int, mode: int = 0o777, **_folder: "Any") -> int:
        use = "new" if flags & os.O_CREAT else "old" if flags & WRITING else "read"
        return real_os_open(inside(path, use), flags, mode)


class Turned:
    def __init__(self, name: str) -> None:
        self.real, self.uses = getattr(os, name), USES[name]

    def __call__(self, *arguments: "Any", **named: "Any") -> "Any":
        paths = [inside(path, use) for path, use in zip(arguments, self.uses)]
        # `makedirs` cannot see a folder's stand-in, and may make it again.
        is_unseen = paths and os.path.isdir(paths[0]) and not os.path.isdir(arguments[0])
        if self.real is real_mkdir and is_unseen:
            return None
        return self.real(*paths, *arguments[len(paths) :], **named)


def writes(mode: "str | None", flags: int) -> bool:
    """PyPy gives true flags only where there is no mode."""
    return bool(set(mode) & set("wax+") if mode else flags & WRITING)


def refuse_the_rest(event: str, arguments: "tuple[Any, ...]") -> None:
    if event in CHANGES and (event != "open" or writes(*arguments[1:3])):
        for path in arguments[: CHANGES[event]]:
            whole = "" if isinstance(path, int) else os.path.abspath(os.fsdecode(path))
            if whole and not whole.startswith((FOLDER + os.sep, *DEVICES)):
                raise PermissionError(13, "Permission denied", whole)


def turn_files() -> None:
    vars(builtins)["open"] = vars(io)["open"] = Open()
    vars(io)["FileIO"] = FileIO
    vars(os).update({name: Turned(name) for name in USES if hasattr(os, name)}, open=OsOpen())
    # It looks at what `os` can do as it is imported, and would hand over folders by their descriptors.
    if "shutil" in sys.modules:
        __import__("importlib").reload(sys.modules["shutil"])
    if os.name == "nt":
        # Then `shutil` copies by opening.
        vars(__import__("_winapi")).pop("CopyFile2", None)
    if hasattr(sys, "addaudithook"):
        sys.addaudithook(refuse_the_rest)

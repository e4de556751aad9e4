"""Runs a Python solution for the judge.

    gridsim_host.py check COPY                  prints this interpreter's path, and compiles the solution
    gridsim_host.py once  COPY SOURCE_FOLDER    runs it on the standard streams
    gridsim_host.py serve COPY SOURCE_FOLDER    runs it for each line of input, and answers with its status

It imports only what every interpreter has loaded already, so that the solution imports just what it
would alone.  The site imports it.
"""

import atexit
import builtins
import gc
import os
import sys
from _weakref import ref

from gridsim_inside import (
    FOLDER,
    GAME,
    LIBRARY,
    WORKING,
    opened,
    real_open,
    real_os_open,
    turn_files,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import IO, Any

FRAMES_OF_OURS = 4
# Modules of the library that keep what one run did with its input or output.
WITH_STATE = ("fileinput", "logging")
# An old Python fails on `list[int]` or `int | None` unless annotations are left unread.
IS_OLD = (3, 7) <= sys.version_info < (3, 10)
COMPILER_FLAGS = __import__("__future__").annotations.compiler_flag if IS_OLD else 0


def still_open() -> "list[IO[Any]]":
    streams = [weak() for weak in opened]
    return [stream for stream in streams if stream is not None]


def show(error: BaseException) -> None:
    """Prints the traceback from the solution's first frame on."""
    theirs = error.__traceback__.tb_next if error.__traceback__ else None
    sys.excepthook(type(error), error.with_traceback(theirs), theirs)


def source_in(path: str) -> "bytes | str":
    """As bytes, so that Python heeds a coding line."""
    with real_open(path, "rb") as file:
        return file.read()


def compiled(copy: str) -> "CodeType":
    text = source_in(copy)
    try:
        code: CodeType = compile(text, copy, "exec", COMPILER_FLAGS)
    except (SyntaxError, ValueError) as error:
        show(error)
        sys.exit(1)
    return code


def run(code: "CodeType") -> int:
    """Runs the solution as the main module, and returns its exit status."""
    module = type(sys)("__main__")
    module.__file__ = os.path.join(WORKING, os.path.basename(code.co_filename))
    vars(module)["__builtins__"] = builtins
    sys.modules["__main__"] = module
    sys.argv = [module.__file__]
    sys.setrecursionlimit(1000 + FRAMES_OF_OURS)
    try:
        exec(code, vars(module))  # noqa: S102 - running it is the point
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001 - as the interpreter would
        show(error)
        return 1
    return 0


def point(descriptor: int, path: str, flags: int) -> None:
    temporary = real_os_open(path, flags | getattr(os, "O_BINARY", 0))
    if temporary != descriptor:
        os.dup2(temporary, descriptor)
        os.close(temporary)


def open_standard_streams() -> None:
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        if descriptor == 0:
            point(descriptor, GAME, os.O_RDONLY)
        else:
            point(descriptor, os.path.join(FOLDER, name), os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        stream = real_open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
        opened.append(ref(stream))
        vars(sys).update({name: stream, f"__{name}__": stream})


def finish() -> bool:
    """Does what the interpreter does as it exits. Returns whether nothing is left running."""
    threading = sys.modules.get("threading")
    while threading:
        others = [it for it in threading.enumerate() if it is not threading.main_thread()]
        awaited = [it for it in others if not it.daemon]
        if not awaited:
            break
        awaited[0].join()
    atexit._run_exitfuncs()
    atexit._clear()
    close(sys.stdout, "flush")
    streams = still_open()
    vars(sys.modules["__main__"]).clear()
    # One that owns a descriptor must not take it from the others.
    for method in ("flush", "close"):
        for stream in reversed(streams):
            close(stream, method)
    opened.clear()
    for descriptor in range(3):
        point(descriptor, os.devnull, os.O_RDWR)
    return not threading or threading.active_count() == 1


def close(stream: object, method: str) -> None:
    try:
        getattr(stream, method)()
    except (OSError, ValueError, AttributeError):
        pass


def flush_all() -> None:
    for stream in still_open():
        close(stream, "flush")


def forget_modules_of(folder: str, known: "set[str]") -> None:
    """Helper modules start afresh too. The library's stay loaded, as importing is what is slow."""
    for name in set(sys.modules) - known:
        file = getattr(sys.modules[name], "__file__", None) or ""
        if name in WITH_STATE or (file.startswith(folder) and not file.startswith(LIBRARY)):
            del sys.modules[name]
        else:
            known.add(name)


def restore(names: "dict[str, Any]", saved: "dict[str, Any]") -> None:
    names.update(saved)
    for added in names.keys() - saved.keys():
        del names[added]


class Repeater:
    """Runs a solution again and again, and each time undoes what it did to the interpreter."""

    def __init__(self, source_folder: str) -> None:
        self.source_folder = source_folder
        self.saved = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
        self.search_path = list(sys.path)
        self.known = set(sys.modules)
        atexit._clear()

    def run(self, code: "CodeType") -> "tuple[int, bool]":
        """Returns the exit status, and whether nothing is left running."""
        open_standard_streams()
        status = run(code)
        is_alone = finish()
        for names, as_they_were in self.saved:
            restore(names, as_they_were)
        sys.path[:] = self.search_path
        forget_modules_of(self.source_folder, self.known)
        gc.enable()
        os.chdir(WORKING)
        return status, is_alone


def serve(code: "CodeType", source_folder: str) -> None:
    orders = real_open(os.dup(0), "rb", buffering=0)
    replies = real_open(os.dup(1), "wb", buffering=0)
    repeater = Repeater(source_folder)
    replies.write(b"ready\n")
    while orders.read(1):
        status, is_alone = repeater.run(code)
        replies.write(b"%d\n" % status)
        if not is_alone:
            os._exit(0)


def main() -> None:
    task, copy = sys.argv[1:3]
    if task == "check":
        print(sys.executable, end="", flush=True)
        compiled(copy)
        return
    code = compiled(copy)
    source_folder = sys.argv[3]
    # Last, so that no old exercise beside the solution is run in place of one of Python's modules.
    sys.path.append(source_folder)
    if task == "once" and not os.path.exists(GAME):
        # As at a contest, there is only the standard library.
        sys.path[:] = [it for it in sys.path[:-1] if not it.endswith("-packages")]
    sys.modules["gridsim_host"] = sys.modules["__main__"]
    turn_files()
    if task == "serve":
        serve(code, source_folder)
        return
    # The interpreter closes files in no set order, and may then lose what they have buffered.
    atexit.register(flush_all)
    sys.exit(run(code))


if __name__ == "__main__":
    main()

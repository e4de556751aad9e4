"""The text of a value in the probe's log."""

from __future__ import annotations

import enum
import sys
from collections import deque
from itertools import islice
from typing import Any

MOST_DEPTH = 7
# Enough for a game that holds actors that hold cells. Linked objects would go on for ever.
MOST_OBJECTS_DEEP = 3
LONGEST_WORD = 24
# A word in the log has this for each space.
SPACE = "\x1f"
# A value that a line reads is logged only if it fits in this.
BRIEF_WIDTH = 3


class Writer:
    """Writes one variable's value."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.numbers = 0
        self.is_cut = False

    def value(self, it: Any, depth: int = 0, objects: int = 0, outermost: bool = True) -> str:
        self.numbers += 1
        if type(it) is int:
            return str(it) if it.bit_length() < 64 else '"huge'
        if depth > MOST_DEPTH:
            return '"...'
        if type(it).__module__ == "numpy" and hasattr(it, "tolist"):
            if it.ndim == 0:
                return self.value(it.tolist())
            return self.items(it, depth, objects, outermost)
        if isinstance(it, (list, tuple, deque, set, frozenset, bytearray)):
            if not hasattr(it, "_fields"):
                return self.items(it, depth, objects, outermost)
        elif isinstance(it, dict):
            entries = islice(it.items(), self.width**2)
            self.is_cut |= len(it) > self.width**2
            texts = [self.value(part, depth + 1, objects, False) for e in entries for part in e]
            return " ".join(["{ [#]", *texts, "}"])
        elif isinstance(it, float) and it.is_integer():
            return self.value(int(it))
        elif isinstance(it, enum.Enum):
            return f'"{type(it).__name__}.{it.name}'
        elif it is None or isinstance(it, (bool, float, str)):
            self.is_cut |= len(repr(it)) > LONGEST_WORD
            return '"' + repr(it)[:LONGEST_WORD].replace(" ", SPACE)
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
        self.is_cut |= len(texts) <= len(it)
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
        return not is_code and not name.startswith(("__", "_gridsim"))

    return {name: it for name, it in names.items() if is_data(name, it)}


def brief(it: Any) -> str:
    writer = Writer(BRIEF_WIDTH)
    text = writer.value(it)
    return '"...' if writer.is_cut else text

"""Subclasses of the keys of pytree paths, which were dataclasses until jaxlib took them over.

Only a stand-in can be subclassed, and `type(key) is DictKey` is false for one. So they are handed
out only once some package that uses them is seen to subclass one.
"""

from __future__ import annotations

import linecache
import re
import sys
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import jax

from jaxcompat._legacy.class_relations import standing_for
from jaxcompat._runtime import scope


@dataclass(frozen=True)
class SequenceKey:
    idx: int

    def __str__(self) -> str:
        return f"[{self.idx!r}]"


@dataclass(frozen=True)
class DictKey:
    key: Hashable

    def __str__(self) -> str:
        return f"[{self.key!r}]"


@dataclass(frozen=True)
class GetAttrKey:
    name: str

    def __str__(self) -> str:
        return f".{self.name}"


@dataclass(frozen=True)
class FlattenedIndexKey:
    key: int

    def __str__(self) -> str:
        return f"[<flat index {self.key}>]"


_BASES = {base.__name__: base for base in (SequenceKey, DictKey, GetAttrKey, FlattenedIndexKey)}
_SUBCLASS = re.compile(rf"class \w+\([^)]*\b(?:{'|'.join(_BASES)})\b".encode())


@cache
def _is_subclassed_in(source: str) -> bool:
    """`source` is the folder of a package, or else a file or a cell of a notebook."""
    if Path(source).is_dir():
        files = filter(Path.is_file, Path(source).rglob("*.py"))
        return any(_SUBCLASS.search(file.read_bytes()) for file in files)
    return bool(_SUBCLASS.search("".join(linecache.getlines(source)).encode()))


def _sources_of(frame: FrameType) -> list[str]:
    """The whole package counts: one module may dispatch on a key before another subclasses it."""
    package = sys.modules.get(scope.package_of(frame))
    return list(getattr(package, "__path__", [frame.f_code.co_filename]))


class _Key:
    is_subclassed = False

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, module: Any, owner: type) -> Any:
        if module is None:
            return self
        real, frame = vars(module)[self._name], sys._getframe(1)
        if scope.view_of(frame) is None or not isinstance(real, type):
            return real
        _Key.is_subclassed = _Key.is_subclassed or any(map(_is_subclassed_in, _sources_of(frame)))
        base = _BASES[self._name]
        return standing_for(real, base, base=base) if _Key.is_subclassed else real

    def __set__(self, module: ModuleType, value: object) -> None:
        vars(module)[self._name] = value


def allow() -> None:
    module = jax.tree_util
    dir(module)  # Settles the module's class, if that was put off.
    keys = {name: _Key(name) for name in _BASES}
    module.__class__ = type(type(module).__name__, (type(module),), keys)

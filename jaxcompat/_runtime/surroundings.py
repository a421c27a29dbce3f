"""Gives old code the names and modules that Python, setuptools and SciPy have removed.

Nothing that exists is touched: we answer only where the real lookup fails. Today's code must go on
finding these names absent when it probes for them, so it gets one only where it would crash.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial
from importlib.machinery import ModuleSpec
from opcode import opname
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from jaxcompat._runtime import loaded, scope, usage

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Removed

# Spelled out so that a start need not load the catalog. A test holds them to it.
OWNERS = frozenset(
    {"collections", "fractions", "inspect", "scipy", "time", "unittest"}
    | {f"scipy.{name}" for name in ("integrate", "linalg", "misc", "signal", "special")}
)
MODULES = frozenset({"distutils", "imp", "pipes", "pkg_resources"})

_AS_NEW_AS_THE_NAMES = {"ml_dtypes", "numpy", "scipy", "setuptools", *sys.stdlib_module_names}
_SPELLED_OUT = ("IMPORT_FROM", "IMPORT_NAME", "LOAD_ATTR", "LOAD_METHOD")
_patched: dict[str, ModuleType] = {}


def activate() -> None:
    if _LAST_FINDER not in sys.meta_path:
        sys.meta_path.append(_LAST_FINDER)
    for name in filter(loaded.has, OWNERS):
        patch(sys.modules[name])


def patch(module: ModuleType) -> None:
    name = module.__name__
    if _patched.get(name) is module:
        return
    _patched[name] = module
    if name == "unittest":
        from jaxcompat._catalog import index

        for member in index.in_module("unittest.TestCase").keys() - set(dir(module.TestCase)):
            setattr(module.TestCase, member, _Method(f"unittest.TestCase.{member}"))
    else:
        vars(module)["__getattr__"] = partial(_missing, name, vars(module).get("__getattr__"))


def is_old(frame: FrameType) -> bool:
    view = scope.view_of(frame)
    is_new = scope.package_of(frame) in _AS_NEW_AS_THE_NAMES
    return view is not None and view.had_old_surroundings and not is_new


def _missing(module: str, own_getattr: Any, name: str) -> Any:
    try:
        if own_getattr is None:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return own_getattr(name)
    except AttributeError:
        entry = None if name[:2] == "__" else _entry_for(f"{module}.{name}", sys._getframe(1))
        if entry is None:
            raise
    return _load(entry)


class _Method:
    def __init__(self, path: str) -> None:
        self._path = path

    def __get__(self, instance: object, owner: type) -> Any:
        entry = _entry_for(self._path, sys._getframe(1))
        if entry is None:
            name = self._path.rpartition(".")[2]
            raise AttributeError(f"{owner.__name__!r} object has no attribute {name!r}")
        # A subclass's own `assertEqual` is the one to use.
        name = entry.homes[0].path.rpartition(".")[2]
        function = getattr(owner, name) if name != entry.name else _load(entry)
        return function.__get__(instance, owner)


class _LastFinder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        entry = _entry_for(name, sys._getframe(1)) if name in MODULES else None
        if entry is None:
            return None
        from importlib.util import find_spec, spec_from_file_location

        home = find_spec(entry.homes[0].path)
        return home and spec_from_file_location(name, home.origin)


_LAST_FINDER = _LastFinder()


def _entry_for(path: str, frame: FrameType) -> Removed | None:
    frame = scope.behind(frame)
    if scope.view_of(frame) is None:
        return None
    is_for_old_code = is_old(frame)
    if not is_for_old_code and opname[frame.f_code.co_code[frame.f_lasti]] not in _SPELLED_OUT:
        return None
    from jaxcompat._catalog import index, model

    entry = next((each for each in index.at(path) if isinstance(each, model.Removed)), None)
    if entry is None or not (is_for_old_code or _would_crash(frame)):
        return None
    usage.note(entry)
    return entry


def _would_crash(frame: FrameType) -> bool:
    """Whether the line is outside every `try` and `suppress` of its file."""
    import ast
    import linecache

    try:
        tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename, frame.f_globals)))
    except (SyntaxError, ValueError):
        return False
    guarded = (
        node.body
        for node in ast.walk(tree)
        if (isinstance(node, ast.Try) and node.handlers)
        or (isinstance(node, ast.With) and "suppress" in ast.unparse(node.items[0]))
    )
    spans = (range(body[0].lineno, (body[-1].end_lineno or 0) + 1) for body in guarded)
    return bool(tree.body) and not any(frame.f_lineno in span for span in spans)


def _load(entry: Removed) -> Any:
    from pkgutil import resolve_name

    return resolve_name(entry.homes[0].path)

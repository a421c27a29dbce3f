"""`imp`: loading a source file, and asking whether a module exists."""

from __future__ import annotations

import sys
from importlib import reload
from importlib.machinery import BuiltinImporter, FrozenImporter, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import IO, Any

__all__ = ["find_module", "load_module", "load_source", "new_module", "reload"]

PY_SOURCE, C_EXTENSION, PKG_DIRECTORY, C_BUILTIN = 1, 3, 5, 6

new_module = ModuleType


def load_source(name: str, pathname: str, file: IO[Any] | None = None) -> ModuleType:
    spec = spec_from_file_location(name, pathname, loader=SourceFileLoader(name, str(pathname)))
    assert spec and spec.loader
    is_new = name not in sys.modules
    module = sys.modules.setdefault(name, module_from_spec(spec))
    module.__file__ = spec.origin
    try:
        spec.loader.exec_module(module)
    except BaseException:
        if is_new:
            del sys.modules[name]
        raise
    return module


def find_module(
    name: str, path: list[str] | None = None
) -> tuple[IO[Any] | None, str | None, tuple[str, str, int]]:
    if path is None and (BuiltinImporter.find_spec(name) or FrozenImporter.find_spec(name)):
        return None, None, ("", "", C_BUILTIN)
    spec = PathFinder.find_spec(name, path)
    if spec is None or spec.origin is None:
        raise ImportError(f"No module named {name!r}", name=name)
    file = Path(spec.origin)
    if spec.submodule_search_locations is not None:
        return None, str(file.parent), ("", "", PKG_DIRECTORY)
    mode, kind = ("r", PY_SOURCE) if file.suffix == ".py" else ("rb", C_EXTENSION)
    return file.open(mode), str(file), (file.suffix, mode, kind)


def load_module(
    name: str, file: IO[Any] | None, filename: str, details: tuple[str, str, int]
) -> ModuleType:
    if details[2] not in (PY_SOURCE, PKG_DIRECTORY):
        raise ImportError(f"jaxcompat's `imp` loads only source files, and {name} is none")
    return load_source(name, f"{filename}/__init__.py" if details[2] == PKG_DIRECTORY else filename)

"""Which code a `python` command line runs."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from jaxcompat._era.dependencies import uses_jax
from jaxcompat._era.distributions import distribution_of
from jaxcompat._project import root
from jaxcompat._project.files import SUFFIXES

_TEST_RUNNERS = ("pytest", "py.test", "unittest")


class Subject(NamedTuple):
    """What `era_of` is asked about."""

    path: Path
    code: str | None = None


def subject_of_command(words: Sequence[str], folder: Path) -> Subject:
    """The code that `python` runs when these words follow it, typed in `folder`."""
    words = list(words)
    while words and words[0].startswith("-") and words[0] != "-":
        option = words.pop(0)
        found = re.fullmatch(r"-[a-zA-Z]*?([cmWX])(.*)", option, re.DOTALL)
        if option == "--":
            break
        if found:
            value = found[2] or (words.pop(0) if words else "")
            if found[1] == "c":
                return Subject(folder, value)
            if found[1] == "m":
                return _of_module(value, words, folder)
    if not words or words[0] == "-":
        return Subject(folder, "")
    script = folder / words[0]
    in_environment = script.parent.name in ("bin", "Scripts") and any(
        (script.parent.parent / mark).exists() for mark in ("pyvenv.cfg", "conda-meta")
    )
    if in_environment or script.parent == Path(sys.executable).parent:
        return _of_tool(script.stem, words[1:], folder)
    return Subject(script)


def subject_of_tests(words: Sequence[str], folder: Path) -> Subject:
    """The tests' whole project, so that one test gets the same results alone as with the rest."""
    named = (folder / word.partition("::")[0] for word in words if not word.startswith("-"))
    paths = (Path(os.path.realpath(p)) for p in named if _is_code(p) or os.path.isdir(p))  # noqa: PTH112
    path = next((each for each in paths if each != folder), folder)
    home = root.home_of(path)
    is_nearer = root.is_marked(home) and not folder.is_relative_to(home)
    return Subject(home if is_nearer or not path.is_relative_to(folder) else folder)


def _of_module(name: str, words: list[str], folder: Path) -> Subject:
    file = _file_of(name, folder)
    if file is None or root.is_standard(file):
        return _of_tool(name, words, folder)
    distribution = distribution_of(file)
    is_tool = distribution is not None and not uses_jax(distribution, file)
    return _of_tool(name, words, folder) if is_tool else Subject(file)


def _of_tool(name: str, words: list[str], folder: Path) -> Subject:
    """A debugger, a profiler or a test runner: the code that counts is what it is given."""
    if not set(_TEST_RUNNERS).isdisjoint((name, *words)):
        return subject_of_tests(words, folder)
    return Subject(next(filter(_is_code, (folder / word for word in words)), folder))


def _is_code(path: Path) -> bool:
    return path.suffix in SUFFIXES and os.path.isfile(path)  # noqa: PTH113  # Any word may come.


def _file_of(module: str, folder: Path) -> Path | None:
    """Finds the module's file without importing its packages."""
    first, *rest = module.split(".")
    with suppress(ImportError, ValueError):
        spec = PathFinder.find_spec(first, [str(folder)])
        if spec is None or spec.origin is None:
            spec = find_spec(first) or spec
        if spec is None:
            return None
        for place in spec.submodule_search_locations or ():
            path = Path(place, *rest)
            files = (path / "__main__.py", Path(f"{path}.py"), path / "__init__.py")
            if file := next(filter(os.path.isfile, files), None):
                return file
        return Path(spec.origin) if spec.origin and spec.has_location else None
    return None

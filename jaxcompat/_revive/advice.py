"""The command that fixes the error with which a program in a revived environment ended."""

from __future__ import annotations

import re
import shlex
import sys
from pathlib import Path

from jaxcompat._era import distribution_of
from jaxcompat._era.model import printable
from jaxcompat._revive import known
from jaxcompat._revive.environment import DEFAULT_FOLDER, LOCK
from jaxcompat._revive.lock import read_lock

_OF_NUMPY_2 = re.compile(
    r"Python integer -?\d+ out of bounds for u?int|Python int too large to convert to C"
    r"|removed (from ndarray )?in (the )?NumPy 2|numpy\.dtype size changed|_ARRAY_API not found"
)
_MOVED = re.compile(r"(?:breaks .*?: )?(\d\S*) (has no wheel|was built for NumPy 1)")


def advice_for(error: Exception) -> str | None:
    found = (
        _missing_library(error)
        # A library often reports its own error for an optional one that is missing.
        or _missing_library(error.__context__)
        or _numpy_2(error)
        or _moved_library(error)
    )
    if found is None:
        return None
    cause, requirement = found
    folder = Path(sys.prefix)
    is_usual = folder == Path.cwd() / DEFAULT_FOLDER
    place = [str(folder.parent)] if folder.name == DEFAULT_FOLDER else ["--venv", str(folder)]
    words = ["jaxcompat", "revive", *(() if is_usual else place), "--with", requirement]
    return printable(f"{cause}: `{shlex.join(words)}`")


def _missing_library(error: BaseException | None) -> tuple[str, str] | None:
    module = error.name if isinstance(error, ModuleNotFoundError) else None
    if not module or module.partition(".")[0] in sys.modules:
        return None
    if name := known.distribution_of(module):
        return f"{module} is not installed. To add it", name
    return f"to add the distribution that has {module}", "NAME"


def _numpy_2(error: Exception) -> tuple[str, str] | None:
    is_numpy_2 = not getattr(sys.modules.get("numpy"), "__version__", "1.").startswith("1.")
    if is_numpy_2 and _OF_NUMPY_2.search(str(error)):
        return "NumPy 2 refuses what NumPy 1 took. To go back to it", "numpy<2"
    return None


def _moved_library(error: Exception) -> tuple[str, str] | None:
    """One that is later than the project's, and lacks a name that was asked of it."""
    owner = getattr(error, "obj", None)
    module = error.name if isinstance(error, ImportError) else None
    if isinstance(error, AttributeError):
        module = getattr(owner, "__module__", None) or getattr(owner, "__name__", None)
    file = getattr(sys.modules.get(str(module).partition(".")[0]), "__file__", None)
    if not (installed := file and distribution_of(Path(file))):
        return None
    for each in read_lock(Path(sys.prefix, LOCK)).libraries:
        if each.name == installed.name and (moved := _MOVED.match(each.reason)):
            cause = f"{installed} is later than the project's {moved[1]}. To go back to that"
            return cause, f"{each.name}=={moved[1]}"
    return None

"""Looks at the imported modules without waking those that load lazily."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

_own_namespace = vars(ModuleType)["__dict__"].__get__


def namespace_of(module: object) -> dict[str, Any]:
    """Returns a module's globals without waking it, or an empty dictionary for another object."""
    is_module = issubclass(type(module), ModuleType)
    return _own_namespace(module) if is_module else {}


def is_put_off(module: object) -> bool:
    """Tells whether a module is in `sys.modules`, but will only run its code on first use."""
    kind = type(module)
    if kind is ModuleType or not issubclass(kind, ModuleType):
        return False
    # Python gives a namespace `__builtins__` as it starts to run code there.
    return "__builtins__" not in namespace_of(module) and (file_of(module) or "").endswith(".py")


def has(name: str) -> bool:
    """Tells whether the module's code has run, or is running."""
    module = sys.modules.get(name)
    return module is not None and not is_put_off(module)


def file_of(module: object) -> str | None:
    file = namespace_of(module).get("__file__")
    return file if isinstance(file, str) and not file.startswith("<") else None


def files() -> Iterator[tuple[str, str]]:
    """Gives the name and the file of each loaded module."""
    for name, module in list(sys.modules.items()):
        if file := file_of(module):
            yield name, file


def sources_of(namespace: dict[str, Any]) -> tuple[bytes, ...]:
    """Reads the code of a module, of an IPython session's cells, or of `python -c`."""
    if "get_ipython" in namespace and "In" in namespace:
        return tuple(cell.encode(errors="replace") for cell in namespace["In"])
    if namespace.get("__name__") == "__main__" and sys.argv[:1] == ["-c"]:
        return (os.fsencode(sys.orig_argv[-len(sys.argv)]),)
    try:
        with open(namespace["__file__"], "rb") as file:  # noqa: PTH123
            return (file.read(),)
    except (KeyError, OSError, TypeError):
        return ()

"""Looks at the imported modules without waking those that load lazily."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any


def namespace_of(module: object) -> dict[str, Any]:
    """Empty for what is no module. `vars` and `isinstance` would ask the object itself."""
    is_module = issubclass(type(module), ModuleType)
    return object.__getattribute__(module, "__dict__") if is_module else {}


def file_of(module: object) -> str | None:
    file = namespace_of(module).get("__file__")
    return file if isinstance(file, str) and not file.startswith("<") else None


def files() -> Iterator[tuple[str, str]]:
    """Each module's name and file."""
    for name, module in list(sys.modules.items()):
        if file := file_of(module):
            yield name, file

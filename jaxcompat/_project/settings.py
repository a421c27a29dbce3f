"""Reads `[tool.jaxcompat]`. What a value means is for the command that uses it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from jaxcompat._project.files import is_regular, text_of
from jaxcompat._project.toml import parse_toml

_Value = TypeVar("_Value")
_KEYS: dict[str, tuple[type, str]] = {
    "as-of": (str, 'a string such as "0.3.15"'),
    "target": (str, 'a string such as ">=0.4.30"'),
    "mirror": (bool, "true or false"),
    "no-shim": (bool, "true or false"),
    "select": (list, "a list of strings"),
    "ignore": (list, "a list of strings"),
    "exclude": (list, "a list of strings"),
}


class SettingsError(ValueError):
    pass


class Settings(NamedTuple):
    """The table of one file."""

    file: Path
    values: dict[str, Any]
    tables: dict[str, dict[str, Any]]
    """Those below it, by their last name."""
    text: str

    def get(self, key: str, read: Callable[[Any], _Value]) -> _Value | None:
        """Raises SettingsError for a key or value that is wrong, as `read` may find it to be."""
        if key not in _KEYS:
            known = ", ".join(_KEYS)
            raise self._error(f"[tool.jaxcompat] has no setting {key!r}; it has {known}")
        for other in self.values:
            if other != key and re.sub("[-_]", "", other.lower()) == key.replace("-", ""):
                raise self._error(f"[tool.jaxcompat] has no setting {other!r}; it is spelled {key}")
        if key not in self.values:
            return None
        value, (kind, expected) = self.values[key], _KEYS[key]
        # TOML takes a day without quotes for a date.
        value = str(value) if isinstance(value, date) else value
        items = value if isinstance(value, list) else ()
        if not isinstance(value, kind) or not all(isinstance(item, str) for item in items):
            raise self._error(f"{key} must be {expected}")
        try:
            return read(value)
        except ValueError as error:
            raise self._error(f"{key}: {error}") from None

    def line_of(self, key: str) -> int:
        found = re.search(rf"""(?m)^[^#\n]*\b{re.escape(key)}["']?\s*=""", self.text)
        return self.text.count("\n", 0, found.start() if found else 0) + 1

    def _error(self, fault: str) -> SettingsError:
        return SettingsError(f"{self.file}: {fault}")


def settings_in(folder: Path, about: str = "") -> Settings | None:
    """The settings in the folder's pyproject.toml. Raises SettingsError.

    Args:
        about: A pattern. A file that does not match it is not parsed, so it costs no time, and a
            fault in it does not stop a command that has no use for it.
    """
    file = folder / "pyproject.toml"
    try:
        text = text_of(file) if is_regular(file) else ""
        # Templates and test data need not be valid TOML.
        if "jaxcompat" not in text or not re.search(about, text):
            return None
        tools = parse_toml(text).get("tool")
    except (OSError, ValueError) as error:
        raise SettingsError(f"{file}: {error}") from None
    table = tools.get("jaxcompat") if isinstance(tools, dict) else None
    if table is None:
        return None
    if not isinstance(table, dict):
        raise SettingsError(f"{file}: tool.jaxcompat must be a table")
    tables = {key: value for key, value in table.items() if isinstance(value, dict)}
    return Settings(file, {k: v for k, v in table.items() if k not in tables}, tables, text)


def settings_above(folder: Path, about: str = "") -> Iterator[Settings]:
    """The settings of the folder and of each one above it, as `settings_in` reads them."""
    return filter(None, (settings_in(each, about) for each in (folder, *folder.parents)))

"""Reads `known_differences.toml`."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import NamedTuple

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FILE = Path(__file__).with_name("known_differences.toml")


class Difference(NamedTuple):
    kind: str
    reason: str
    error: str
    tests: list[str]

    def explains(self, file: str, method: str, detail: str) -> bool:
        """A listed test that fails in some other way is not explained."""
        is_listed = f"{file.removesuffix('_test.py')}.{method.partition('.')[2]}" in self.tests
        return is_listed and re.search(self.error, detail, re.DOTALL) is not None


def differences() -> list[Difference]:
    tables = tomllib.loads(FILE.read_text())
    return [Difference(kind, **each) for kind, listed in tables.items() for each in listed]

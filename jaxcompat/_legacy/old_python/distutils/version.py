"""`distutils.version`."""

from __future__ import annotations

import re
from functools import total_ordering
from typing import Any

from packaging.version import Version as _Parsed


@total_ordering
class Version:
    vstring: str
    _key: Any

    def __init__(self, vstring: str) -> None:
        self.vstring = vstring

    def __str__(self) -> str:
        return self.vstring

    def __repr__(self) -> str:
        return f"{type(self).__name__} ({str(self)!r})"

    def _key_of(self, other: object) -> Any:
        other = type(self)(other) if isinstance(other, str) else other
        return other._key if isinstance(other, type(self)) else None

    def __eq__(self, other: object) -> bool:
        return bool(self._key == self._key_of(other))

    def __lt__(self, other: object) -> bool:
        key = self._key_of(other)
        return NotImplemented if key is None else bool(self._key < key)


class LooseVersion(Version):
    def __init__(self, vstring: str) -> None:
        super().__init__(vstring)
        parts = re.findall(r"\d+|[a-z]+|[^\da-z.]+", vstring)
        self.version = self._key = [int(part) if part.isdecimal() else part for part in parts]


class StrictVersion(Version):
    def __init__(self, vstring: str) -> None:
        if not re.fullmatch(r"\d+\.\d+(\.\d+)?([ab]\d+)?", vstring):
            raise ValueError(f"invalid version number {vstring!r}")
        super().__init__(re.sub(r"^(\d+\.\d+)\.0(?!\d)", r"\1", vstring))
        self._key = _Parsed(vstring)
        self.version, self.prerelease = (*self._key.release, 0)[:3], self._key.pre

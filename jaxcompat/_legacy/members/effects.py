"""The tables of effects, which were plain sets."""

from __future__ import annotations

from typing import Any


def add(table: Any, effect: object) -> None:
    table.add_type(type(effect))

"""Gives XLA options that outlast whatever the program does to `XLA_FLAGS`."""

from __future__ import annotations

import os
from typing import Any


def add_flags(flags: str) -> None:
    """They stay out of `os.environ`, where programs overwrite or mangle them."""
    real = os.putenv

    def putenv(name: Any, value: Any) -> None:
        is_ours = os.fsdecode(name) == "XLA_FLAGS"
        real(name, f"{flags} {os.fsdecode(value)}" if is_ours else value)

    os.putenv = putenv  # type: ignore[assignment]
    putenv("XLA_FLAGS", os.environ.get("XLA_FLAGS", ""))

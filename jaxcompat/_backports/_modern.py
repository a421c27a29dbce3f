"""Lets backports build on one another."""

from __future__ import annotations

from typing import Any

from jaxcompat._runtime import resolve
from jaxcompat._runtime.view import View


def modern(path: str) -> Any:
    """A name of JAX's, with today's arguments."""
    module, _, name = path.rpartition(".")
    return resolve.lookup(View(is_mirror=True), module, name)

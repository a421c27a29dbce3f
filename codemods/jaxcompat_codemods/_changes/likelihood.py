"""How likely a change is to matter to a project, where no single call shows it."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.signs import Spelled
from jaxcompat_codemods._engine.module import Module

_MACHINERY = (
    *(f"jax.{name}." for name in ("_src", "ad", "api_util", "core", "extend", "interpreters")),
    "jax.lib.",
    "jaxlib.",
)


def is_remote(module: Module, entry: Entry) -> bool:
    """Whether nothing in the project points to the values that the change needs."""
    pattern = _pointer(entry)
    return entry.is_of_rounding or (bool(pattern) and not module.package_holds(pattern))


@cache
def _pointer(entry: Entry) -> str:
    signs = getattr(entry, "signs", ())
    patterns = [sign.pattern for sign in signs if isinstance(sign, Spelled)]
    return entry.hint or "|".join(patterns) * (len(patterns) == len(signs))


def is_machinery(entry: Entry) -> bool:
    """Whether it is a part of how JAX traces and compiles, for which no plain code stands in."""
    return f"{entry.path}.".startswith(_MACHINERY)

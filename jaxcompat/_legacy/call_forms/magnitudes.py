"""Functions of real numbers that took a complex one for its magnitude."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp

from jaxcompat._legacy.old_results.handlers import Function, kind_of


def of_complex_numbers(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "c" not in map(kind_of, args):
        return NotImplemented
    return real(*(jnp.abs(each) if kind_of(each) == "c" else each for each in args), **kwargs)

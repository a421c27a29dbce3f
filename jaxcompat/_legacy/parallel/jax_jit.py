"""jaxlib's `jax_jit` module, with the first name of the class of jitted functions."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import jaxlib

CompiledFunction = jaxlib.PjitFunction


def __getattr__(name: str) -> Any:
    return getattr(jaxlib.jax_jit, name)

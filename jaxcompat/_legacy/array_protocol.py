"""Lets an object with `__jax_array__` stand for its array wherever JAX takes one.

JAX finds a value's handler by walking up its classes, so one for `object` sees only what JAX is
about to refuse, or to describe by `shape` and `dtype`.
"""

from __future__ import annotations

import sys
from types import FunctionType
from typing import Any

from jaxcompat._jax import arrays, core

# Found now: if it is gone, the patch must be left out rather than fail inside JAX.
_InvalidInput = arrays.InvalidInputException
_ABSTRACTIFY = core.shaped_abstractify.__code__
_abstractify_without_handlers = FunctionType(
    _ABSTRACTIFY, {**core.shaped_abstractify.__globals__, "pytype_aval_mappings": {}}
)


def _aval(value: Any) -> Any:
    if (convert := getattr(value, "__jax_array__", None)) is not None:
        return core.typeof(convert())
    # Two functions share the table, and only this one goes on to accept look-alikes.
    if sys._getframe(1).f_code is _ABSTRACTIFY:
        return _abstractify_without_handlers(value)
    raise TypeError(_refusal(value))


def _canonical_value(value: Any) -> Any:
    if (convert := getattr(value, "__jax_array__", None)) is not None:
        return arrays.canonicalize_value(convert())
    raise _InvalidInput(_refusal(value))


def _refusal(value: Any) -> str:
    return f"Argument '{value}' of type '{type(value)}' is not a valid JAX type"


def accept_convertible_objects() -> None:
    core.pytype_aval_mappings[object] = _aval
    arrays.canonicalize_value_handlers[object] = _canonical_value

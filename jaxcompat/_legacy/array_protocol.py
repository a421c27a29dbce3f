"""Lets an object with `__jax_array__` stand for its array wherever JAX takes one.

JAX finds a value's handler by walking up its classes, so one for `object` sees only what JAX is
about to refuse, or to describe by `shape` and `dtype`.
"""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType
from typing import Any

from jaxcompat._jax import arrays, core

# Found now: if it is gone, the patch must be left out rather than fail inside JAX.
_InvalidInput = arrays.InvalidInputException
_HANDLERS = core.pytype_aval_mappings


def _copy(function: Any, **shadowed: Any) -> Callable[[Any], Any]:
    namespace = {**function.__globals__, **shadowed} if shadowed else function.__globals__
    return FunctionType(function.__code__, namespace)


_abstractify = _copy(core.shaped_abstractify)
_abstractify_look_alike = _copy(core.shaped_abstractify, pytype_aval_mappings={})


def _aval(value: Any) -> Any:
    if (convert := getattr(value, "__jax_array__", None)) is not None:
        return core.typeof(convert())
    raise TypeError(_refusal(value))


def _abstractify_unlisted(value: Any) -> Any:
    """`typeof` shares the table, and must refuse the look-alikes that this accepts."""
    has_handler = any(base in _HANDLERS for base in type(value).__mro__[:-1])
    is_convertible = has_handler or getattr(value, "__jax_array__", None) is not None
    return _abstractify(value) if is_convertible else _abstractify_look_alike(value)


def _shaped_abstractify(
    x: Any, *, listed: Any = _HANDLERS.get, unlisted: Any = _abstractify_unlisted
) -> Any:
    """Runs in JAX's namespace, and so takes what it needs as defaults."""
    return listed(type(x), unlisted)(x)


def _canonical_value(value: Any) -> Any:
    if (convert := getattr(value, "__jax_array__", None)) is not None:
        return arrays.canonicalize_value(convert())
    raise _InvalidInput(_refusal(value))


def _refusal(value: Any) -> str:
    return f"Argument '{value}' of type '{type(value)}' is not a valid JAX type"


def accept_convertible_objects() -> None:
    # Dozens of modules have imported this function, so it is changed in place.
    core.shaped_abstractify.__kwdefaults__ = _shaped_abstractify.__kwdefaults__
    core.shaped_abstractify.__code__ = _shaped_abstractify.__code__
    _HANDLERS[object] = _aval
    arrays.canonicalize_value_handlers[object] = _canonical_value

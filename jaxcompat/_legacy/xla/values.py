"""From Python values to abstract values, canonical dtypes and device buffers."""

from __future__ import annotations

from typing import Any

import jax
import numpy as np

from jaxcompat._jax import arrays, core, primitives


def identity(x: Any) -> Any:
    return x


def _is_registered(x: object) -> bool:
    # The handler for `object` only looks for `__jax_array__`.
    return any(kind in core.pytype_aval_mappings for kind in type(x).__mro__[:-1])


def _unwrapped(x: Any) -> Any:
    while not _is_registered(x) and getattr(x, "__jax_array__", None) is not None:
        x = x.__jax_array__()
    return x


def abstractify(x: Any) -> Any:
    x = _unwrapped(x)
    if isinstance(x, core.Tracer):
        return x.aval
    # JAX's function also takes anything that has a shape and a dtype.
    if not _is_registered(x):
        raise TypeError(f"Argument '{x}' of type '{type(x)}' is not a valid JAX type")
    return core.abstractify(x)


def canonicalize_dtype(x: Any) -> Any:
    """The value `x` with the dtype that JAX would compute in."""
    value = arrays.canonicalize_value(_unwrapped(x))
    # Newer JAX answers with its own subclasses of `int`, `float` and `ndarray`.
    if not isinstance(value, jax.Array) and isinstance(
        x, np.ndarray | np.generic | int | float | complex
    ):
        return np.asarray(value, value.dtype if hasattr(value, "dtype") else None)
    return value


def canonical_array(real: object, x: Any) -> Any:
    return canonicalize_dtype(x)


def arg_spec(x: Any) -> tuple[Any, Any]:
    """The abstract value of `x`, and the one device that it is committed to, or None."""
    devices = x.devices() if getattr(x, "_committed", False) else ()
    return abstractify(x), next(iter(devices)) if len(devices) == 1 else None


def device_put(x: Any, device: Any = None) -> tuple[Any]:
    """The buffers that hold `x`. An array is its own buffer today."""
    return (jax.device_put(canonicalize_dtype(x), device),)


def xla_primitive_callable(prim: Any, *arg_specs: tuple[Any, Any], **params: Any) -> Any:
    del arg_specs  # The function is compiled for the arguments that it is called with.
    return lambda *args: primitives.apply_primitive(prim, *args, **params)


def check_special(name: str, bufs: Any) -> None:
    """Raise if a buffer holds the NaN or infinity that a debugging flag asks to be told of."""
    checks: dict[str, np.ufunc] = {"nan": np.isnan, "inf": np.isinf}
    for word, is_special in checks.items():
        is_asked = getattr(jax.config, f"jax_debug_{word}s")
        if is_asked and any(is_special(np.asarray(buf)).any() for buf in bufs):
            raise FloatingPointError(f"invalid value ({word}) encountered in {name}")

"""Removed parts of `jax.experimental`, and helpers that its modules once exposed."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp


def error_ratio(error_estimate: Any, rtol: Any, atol: Any, y0: Any, y1: Any) -> jax.Array:
    """The square of what `ode.mean_error_ratio` gives."""
    tolerance = atol + rtol * jnp.maximum(abs(y0), abs(y1))
    return jnp.mean(abs(error_estimate / tolerance) ** 2)


def export(fun: Any, *, lowering_platforms: Any = None, disabled_checks: Any = ()) -> Any:
    """The experimental `export` took functions that were not jitted yet."""
    from jax import export as stable

    jitted = fun if isinstance(fun, jax.stages.Wrapped) else jax.jit(fun)
    return stable.export(jitted, platforms=lowering_platforms, disabled_checks=disabled_checks)


def call_exported(exported: Any) -> Any:
    return exported.call


def serialize(exp: Any, vjp_order: int = 0) -> bytearray:
    return exp.serialize(vjp_order)

"""Products of float32 arrays that keep all their bits on a GPU, as they did before TF32."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

import jax

from jaxcompat._jax import homes, mlir
from jaxcompat._legacy.xla.platforms import lowering_of
from jaxcompat._runtime import scope

_ROUNDED_BY_TF32 = ("float32", "complex64")


def keep_off_tf32() -> None:
    try:
        _wrap_lowerings()
    except Exception as error:
        # A JAX that has moved its tables must not stop a program that has no GPU to run on.
        if not homes.is_misfit(error) or find_spec("jax_plugins"):
            raise


def _wrap_lowerings() -> None:
    """JAX's own flag for this would also slow a TPU, whose products never had all their bits."""
    for prim in (jax.lax.dot_general_p, jax.lax.conv_general_dilated_p):
        for platform in mlir.expand_platform_alias("gpu"):
            real = lowering_of(prim, platform) or lowering_of(prim, None)
            mlir.register_lowering(prim, _in_full(real), platform)


def _in_full(real: Any) -> Any:
    def lower(ctx: Any, *operands: Any, precision: Any, **params: Any) -> Any:
        # A precision that is named in the call or by `jax_default_matmul_precision` is not None.
        is_rounded = any(aval.dtype.name in _ROUNDED_BY_TF32 for aval in ctx.avals_in)
        if precision is None and is_rounded and not _is_of_a_later_program():
            precision = (jax.lax.Precision.HIGHEST,) * 2
        return real(ctx, *operands, precision=precision, **params)

    return lower


def _is_of_a_later_program() -> bool:
    """One old library does not slow the program that uses it."""
    program = scope.program()
    return program is not None and not (program.as_of and program.as_of < mlir.FIRST_WITH_TF32)

"""What custom derivative rules used to receive and were allowed to return."""

from __future__ import annotations

from functools import wraps
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.tree_util import tree_map, tree_structure

from jaxcompat._jax import ad
from jaxcompat._legacy.call_forms.arguments import Function

_FLOAT0 = jax.dtypes.float0


def defjvp(real: Function, function: Any, jvp: Function, symbolic_zeros: bool = False) -> Any:
    @wraps(jvp)
    def rule(*args: Any) -> Any:
        *static, primals, tangents = args
        if not symbolic_zeros:
            tangents = tree_map(_as_integer_zeros, primals, tangents)
        result = jvp(*static, primals, tangents)
        is_pair = isinstance(result, list | tuple) and len(result) == 2
        if not is_pair or len({tree_structure(part) for part in result}) != 1:
            return result  # JAX says what is wrong with it.
        return result[0], tree_map(_as_float0, *result)

    real(function, rule, symbolic_zeros=symbolic_zeros)
    return jvp


def _is_discrete(value: Any) -> bool:
    dtype = getattr(value, "dtype", type(value))
    return jax.dtypes.issubdtype(dtype, jnp.integer) or jax.dtypes.issubdtype(dtype, jnp.bool_)


def _as_integer_zeros(primal: Any, tangent: Any) -> Any:
    is_float0 = getattr(tangent, "dtype", None) == _FLOAT0
    return jnp.zeros_like(primal) if is_float0 and _is_discrete(primal) else tangent


def _as_float0(primal: Any, tangent: Any) -> Any:
    return np.zeros(np.shape(primal), _FLOAT0) if _is_discrete(primal) else tangent


def skip_cotangent_checks() -> None:
    if ad.HAS_BWD_CHECKS_FLAG:
        jax.config.update("jax_disable_bwd_checks", True)
    elif ad.HAS_SHAPE_CHECK_FLAG:
        jax.config.update("jax_custom_vjp_disable_shape_check", True)
    else:
        # These releases have no flag, only a test for the mismatches to let through.
        vars(ad.custom_derivatives)["_temporary_dtype_exception"] = lambda *_: True

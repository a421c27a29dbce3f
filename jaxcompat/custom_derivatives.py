"""The mirror of `jax.custom_derivatives`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.custom_derivatives import *
    from jax._src.custom_derivatives import (
        CustomJVPCallPrimitive as CustomJVPCallPrimitive,
        CustomVJPCallPrimitive as CustomVJPCallPrimitive,
        custom_jvp_call_jaxpr_p as custom_jvp_call_jaxpr_p,
        linear_call_p as linear_call_p,
    )
    from jaxcompat._legacy.tracing.staged_calls import (
        custom_vjp_call_jaxpr_p as custom_vjp_call_jaxpr_p,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    remat_opt_p = _untyped
    zero_from_primal = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.custom_derivatives import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax.experimental.jet`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.jet import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.custom_derivatives import custom_jvp_call_jaxpr_p as custom_jvp_call_jaxpr_p

    jet2 = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.jet import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

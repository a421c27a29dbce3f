"""The mirror of `jax.api_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.api_util import *
    from jax._src.api_util import api_hook as api_hook
    from jaxcompat._legacy.tracing.api_util import (
        apply_flat_fun as apply_flat_fun,
        apply_flat_fun_nokwargs as apply_flat_fun_nokwargs,
        argnames_partial as argnames_partial,
        argnames_partial_except as argnames_partial_except,
        argnums_partial_except as argnums_partial_except,
        flatten_fun_nokwargs2 as flatten_fun_nokwargs2,
        flattened_fun_in_tree as flattened_fun_in_tree,
        wrap_hashably as wrap_hashably,
    )
    from jaxcompat._legacy.tracing.units import unit as unit
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.util import wraps as wraps

    debug_info = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.api_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

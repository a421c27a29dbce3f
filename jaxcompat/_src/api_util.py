"""The mirror of `jax._src.api_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.api_util import *
    from jax._src.core import pytype_aval_mappings as __shaped_abstractify_handlers
    from jax.api_util import shaped_abstractify as shaped_abstractify
    from jaxcompat._legacy.tracing.api_util import (
        apply_flat_fun as apply_flat_fun,
        apply_flat_fun_nokwargs as apply_flat_fun_nokwargs,
        argnames_partial as argnames_partial,
        argnames_partial_except as argnames_partial_except,
        argnums_partial_except as argnums_partial_except,
        flatten_fun_nokwargs2 as flatten_fun_nokwargs2,
        wrap_hashably as wrap_hashably,
    )

    _shaped_abstractify_handlers = __shaped_abstractify_handlers

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.api_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

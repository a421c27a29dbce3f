"""The mirror of `jax.experimental.custom_partitioning`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.custom_partitioning import *
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    ArrayMapping = _untyped
    BATCHING = _untyped
    CompoundFactor = _untyped
    SdyShardingRule = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.custom_partitioning import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

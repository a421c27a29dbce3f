"""The mirror of `jax.interpreters.sharded_jit`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.sharded_jit import *
    from jax import config as config
    from jax.api_util import flatten_fun as flatten_fun
    from jax.sharding import PartitionSpec as PartitionSpec
    from jaxcompat._legacy.parallel.sharded_jit import (
        sharded_jit as sharded_jit,
        with_sharding_constraint as with_sharding_constraint,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.util import wraps as wraps

    ResultToPopulate = _untyped
    result_to_populate = _untyped
    sharded_call_p = _untyped
    sharding_constraint_p = _untyped
    from jaxcompat._legacy.parallel.sharded_jit import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.sharded_jit import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

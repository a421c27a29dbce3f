"""The mirror of `jax.experimental.global_device_array`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.global_device_array import *
    from jax import config as config
    from jaxcompat._legacy.parallel.global_device_array import (
        GlobalDeviceArray as GlobalDeviceArray,
        Shard as Shard,
        get_shard_indices as get_shard_indices,
        get_shard_indices_replica_ids as get_shard_indices_replica_ids,
        get_shard_shape as get_shard_shape,
    )
    from jaxcompat._legacy.parallel.global_device_array import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.global_device_array import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

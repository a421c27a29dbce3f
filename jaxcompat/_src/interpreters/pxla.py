"""The mirror of `jax._src.interpreters.pxla`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.interpreters.pxla import *
    from jax._src.sharding_specs import (
        Chunked as Chunked,
        NoSharding as NoSharding,
        Replicated as Replicated,
        ShardedAxis as ShardedAxis,
        ShardingSpec as ShardingSpec,
        Unstacked as Unstacked,
        spec_to_indices as spec_to_indices,
    )
    from jaxcompat._legacy.parallel.spec_conversions import (
        spec_for_aval as __create_pmap_sharding_spec,
    )
    from jaxcompat.interpreters.pxla import (
        make_sharded_device_array as make_sharded_device_array,
        replicate as replicate,
    )

    _create_pmap_sharding_spec = __create_pmap_sharding_spec

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.interpreters.pxla import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

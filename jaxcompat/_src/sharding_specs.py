"""The mirror of `jax._src.sharding_specs`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.sharding_specs import *
    from jaxcompat._legacy.parallel.spec_conversions import (
        create_pmap_sharding_spec as create_pmap_sharding_spec,
        sharding_proto as _sharding_spec_sharding_proto,
    )

    sharding_spec_sharding_proto = _sharding_spec_sharding_proto
    from jaxcompat._legacy.parallel.sharding_specs import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.sharding_specs import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

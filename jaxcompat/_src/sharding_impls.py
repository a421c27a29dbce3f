"""The mirror of `jax._src.sharding_impls`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.sharding_impls import *
    from jaxcompat._legacy.removed.private_helpers import is_unspecified as is_unspecified
    from jaxcompat.interpreters.xla import AxisEnv as AxisEnv
    from jaxcompat.sharding import PmapSharding as PmapSharding

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.sharding_impls import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax._src.partition_spec`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.partition_spec import *
    from jaxcompat._legacy.pickles import partition_spec as _unpickle_pspec

    unpickle_pspec = _unpickle_pspec

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.partition_spec import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

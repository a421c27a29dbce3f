"""The mirror of `jax.distributed`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.distributed import *
    from jaxcompat._backports.transformations import is_distributed as _is_initialized

    is_initialized = _is_initialized

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.distributed import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

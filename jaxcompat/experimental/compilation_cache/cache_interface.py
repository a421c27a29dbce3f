"""The mirror of `jax.experimental.compilation_cache.cache_interface`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.compilation_cache.cache_interface import *
    from jax._src.compilation_cache_interface import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.compilation_cache.cache_interface import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

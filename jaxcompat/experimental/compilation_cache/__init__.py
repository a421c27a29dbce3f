"""The mirror of `jax.experimental.compilation_cache`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        cache_interface as cache_interface,
        compilation_cache as compilation_cache,
        file_system_cache as file_system_cache,
        gfile_cache as gfile_cache,
    )
    from jax.experimental.compilation_cache import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        cache_interface as cache_interface,
        compilation_cache as compilation_cache,
        file_system_cache as file_system_cache,
        gfile_cache as gfile_cache,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

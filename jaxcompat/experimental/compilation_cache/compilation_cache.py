"""The mirror of `jax.experimental.compilation_cache.compilation_cache`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.compilation_cache.compilation_cache import *
    from jax._src.compilation_cache import is_initialized as is_initialized
    from jax.experimental.compilation_cache.compilation_cache import (
        set_cache_dir as _initialize_cache,
        initialize_cache as _set_cache_dir,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    extra_flag_prefixes_to_include_in_cache_key = _untyped
    get_cache_key = _untyped
    get_executable = _untyped
    initialize_cache = _initialize_cache
    put_executable = _untyped
    set_cache_dir = _set_cache_dir

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.compilation_cache.compilation_cache import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax.extend.backend`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.extend.backend import *
    from jax._src.api import clear_backends as clear_backends
    from jax._src.xla_bridge import (
        backends as backends,
        get_backend as get_backend,
        get_compile_options as get_compile_options,
        register_backend_factory as register_backend_factory,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    add_clear_backends_callback = _untyped
    backend_xla_version = _untyped
    clear_in_memory_compilation_cache = _untyped
    get_default_device = _untyped
    ifrt_proxy = _untyped
    register_backend_cache = _untyped
    from jax._src.xla_bridge import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.backend import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

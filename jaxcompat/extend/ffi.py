"""The mirror of `jax.extend.ffi`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.extend.ffi import *
    from jax.ffi import (
        ffi_call as ffi_call,
        ffi_lowering as ffi_lowering,
        include_dir as include_dir,
        pycapsule as pycapsule,
        register_ffi_target as register_ffi_target,
    )
    from jaxcompat.ffi import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.ffi import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

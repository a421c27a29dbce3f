"""The mirror of `jax.ffi`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.ffi import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    abstract_token = _untyped
    build_ffi_lowering_function = _untyped
    register_ffi_target_as_batch_partitionable = _untyped
    register_ffi_type = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.ffi import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

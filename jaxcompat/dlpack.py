"""The mirror of `jax.dlpack`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.dlpack import *
    from jax._src.dlpack import (
        SUPPORTED_DTYPES as SUPPORTED_DTYPES,
        to_dlpack as to_dlpack,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    is_supported_dtype = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.dlpack import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

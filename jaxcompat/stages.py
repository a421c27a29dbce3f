"""The mirror of `jax.stages`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.stages import *
    from jax import ShapeDtypeStruct as _OutInfo
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    OutInfo = _OutInfo
    Traced = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.stages import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax._src.extend`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import ffi as ffi
    from jax._src.extend import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import ffi as ffi
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax.numpy.polynomial`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.numpy.polynomial import *
    from jax._src.numpy.polynomial import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.numpy.polynomial import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

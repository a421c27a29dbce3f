"""The mirror of `jax.numpy.lax_numpy`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.numpy.lax_numpy import *
    from jaxcompat.numpy import *
    from jaxcompat._src.numpy.lax_numpy import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.numpy import *
    from jax.numpy.lax_numpy import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax.lax.lax_fft`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lax.lax_fft import *
    from jaxcompat.lax import *
    from jax._src.lax.fft import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.lax import *
    from jax.lax.lax_fft import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

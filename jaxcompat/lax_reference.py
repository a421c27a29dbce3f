"""The mirror of `jax.lax_reference`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lax_reference import *
    from jax._src.lax_reference import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.lax_reference import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

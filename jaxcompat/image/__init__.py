"""The mirror of `jax.image`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import scale as scale
    from jax.image import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import scale as scale
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax._src.scipy`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import eigh as eigh
    from jax._src.scipy import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import eigh as eigh
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

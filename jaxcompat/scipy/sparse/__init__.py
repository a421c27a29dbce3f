"""The mirror of `jax.scipy.sparse`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import linalg as linalg
    from jax.scipy.sparse import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import linalg as linalg
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

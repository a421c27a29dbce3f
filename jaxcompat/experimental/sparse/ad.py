"""The mirror of `jax.experimental.sparse.ad`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.sparse.ad import *
    from jax.experimental.sparse import BCOO as BCOO

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.sparse.ad import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

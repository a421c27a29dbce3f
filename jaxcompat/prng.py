"""The mirror of `jax.prng`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.prng import *
    from jax._src.prng import PRNGImpl as PRNGImpl
    from jaxcompat.extend.random import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.prng import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

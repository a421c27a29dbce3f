"""The mirror of `jax._src.prng`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.prng import *
    from jax._src.prng import PRNGKeyArray as _PRNGKeyArrayImpl
    from jax._src.random.prng import PRNGKeyArray as PRNGKeyArray

    PRNGKeyArrayImpl = _PRNGKeyArrayImpl
    from jaxcompat._src.random.prng import *
    from jax._src.random.threefry2x32 import *
    from jax._src.random.rbg import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.random.threefry2x32 import *
    from jaxcompat._src.random.prng import *
    from jax._src.prng import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

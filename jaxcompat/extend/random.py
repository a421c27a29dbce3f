"""The mirror of `jax.extend.random`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.extend.random import *
    from jax._src.prng import random_seed as random_seed
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.prng import PRNGImpl as PRNGImpl
    from jaxcompat.random import wrap_key_data as wrap_key_data

    define_prng_impl = _untyped
    from jaxcompat._src.prng import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.random import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

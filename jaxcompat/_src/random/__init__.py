"""The mirror of `jax._src.random`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import prng as prng
    from jax._src.random import *
    from jax import Array as _KeyArray
    from jax._src.random.core import (
        _check_prng_key as __check_prng_key,
        _check_shape as __check_shape,
        _gamma as __gamma,
        _random_bits as __random_bits,
    )
    from jaxcompat._src.prng import PRNGKeyArray as PRNGKeyArray
    from jaxcompat.random import threefry2x32_key as threefry2x32_key

    KeyArray = _KeyArray
    _check_prng_key = __check_prng_key
    _check_shape = __check_shape
    _gamma = __gamma
    _random_bits = __random_bits

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.random import *
    from . import prng as prng
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

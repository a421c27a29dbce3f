"""The mirror of `jax.random`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.random import *
    from jax import Array as _Key
    from jax._src.random.core import default_prng_impl as default_prng_impl
    from jax.extend.random import (
        threefry2x32_p as threefry2x32_p,
        threefry_2x32 as threefry_2x32,
    )
    from jaxcompat._backports.random import (
        binomial as binomial,
        clone as clone,
        key_impl as key_impl,
        lognormal as lognormal,
        multinomial as multinomial,
        triangular as triangular,
        wrap_key_data as wrap_key_data,
    )
    from jaxcompat._legacy.removed.keys import (
        PRNGKeyArray as _KeyArray,
        PRNGKeyArray as PRNGKeyArray,
        rbg_key as rbg_key,
        shuffle as shuffle,
        threefry2x32_key as threefry2x32_key,
        unsafe_rbg_key as unsafe_rbg_key,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    Key = _Key
    KeyArray = _KeyArray
    key_dtype = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.random import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

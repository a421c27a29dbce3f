"""The mirror of `jax.abstract_arrays`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.abstract_arrays import *
    from jax._src.ad_util import zeros_like_aval as _zeros_like_shaped_array
    from jax.core import ShapedArray as ShapedArray
    from jax.extend.core import array_types as array_types
    from jax.numpy import zeros_like as _zeros_like_array
    from jaxcompat._legacy.tracing.avals import shaped_type as _make_shaped_array
    from jaxcompat.core import (
        AbstractToken as AbstractToken,
        ConcreteArray as ConcreteArray,
        UnshapedArray as UnshapedArray,
        abstract_token as abstract_token,
        canonicalize_shape as canonicalize_shape,
        raise_to_shaped as raise_to_shaped,
    )

    make_shaped_array = _make_shaped_array
    zeros_like_array = _zeros_like_array
    zeros_like_shaped_array = _zeros_like_shaped_array
    from jaxcompat._src.abstract_arrays import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.abstract_arrays import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

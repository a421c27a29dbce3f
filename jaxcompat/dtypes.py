"""The mirror of `jax.dtypes`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.dtypes import *
    from jax._src.dtypes import (
        TypePromotionError as TypePromotionError,
        coerce_to_array as coerce_to_array,
        dtype as dtype,
        is_weakly_typed as is_weakly_typed,
    )
    from jax.numpy import promote_types as promote_types
    from jaxcompat._backports.transformations import itemsize_bits as itemsize_bits
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.api import FLAGS as FLAGS
    from jaxcompat.numpy import issubsctype as issubsctype
    from numpy import (
        bool_ as bool_,
        can_cast as can_cast,
        complex128 as _complex_,
        float64 as _float_,
        int64 as _int_,
    )

    complex_ = _complex_
    extended = _untyped
    float_ = _float_
    int_ = _int_
    prng_key = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.dtypes import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

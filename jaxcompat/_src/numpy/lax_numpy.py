"""The mirror of `jax._src.numpy.lax_numpy`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.numpy.lax_numpy import *
    from jax._src.numpy.array_methods import (
        _IndexUpdateHelper as __IndexUpdateHelper,
        _IndexUpdateRef as __IndexUpdateRef,
    )
    from jax._src.numpy.einsum import (
        _default_poly_einsum_handler as __default_poly_einsum_handler,
        _einsum as __einsum,
        _poly_einsum_handlers as __poly_einsum_handlers,
    )
    from jax._src.numpy.reductions import _reduction_dims as __reduction_dims
    from jax._src.numpy.scalar_types import _ScalarMeta as __ScalarMeta
    from jax._src.numpy.ufuncs import _constant_like as __constant_like
    from jax._src.numpy.util import (
        check_arraylike as __check_arraylike,
        promote_args as __promote_args,
        promote_args_inexact as __promote_args_inexact,
        promote_dtypes as __promote_dtypes,
        promote_dtypes_inexact as __promote_dtypes_inexact,
        promote_shapes as __promote_shapes,
    )
    from jax.numpy import (
        bfloat16 as bfloat16,
        bool_ as bool_,
        complex128 as complex128,
        complex64 as complex64,
        float16 as float16,
        float32 as float32,
        float64 as float64,
        int16 as int16,
        int32 as int32,
        int64 as int64,
        int8 as int8,
        int_ as int_,
        isin as isin,
        ndarray as ndarray,
        uint16 as uint16,
        uint32 as uint32,
        uint64 as uint64,
        uint8 as uint8,
    )
    from jaxcompat._legacy.removed.private_helpers import wraps_numpy as __wraps

    _IndexUpdateHelper = __IndexUpdateHelper
    _IndexUpdateRef = __IndexUpdateRef
    _ScalarMeta = __ScalarMeta
    _check_arraylike = __check_arraylike
    _constant_like = __constant_like
    _default_poly_einsum_handler = __default_poly_einsum_handler
    _einsum = __einsum
    _poly_einsum_handlers = __poly_einsum_handlers
    _promote_args = __promote_args
    _promote_args_inexact = __promote_args_inexact
    _promote_dtypes = __promote_dtypes
    _promote_dtypes_inexact = __promote_dtypes_inexact
    _promote_shapes = __promote_shapes
    _reduction_dims = __reduction_dims
    _wraps = __wraps

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.numpy.lax_numpy import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax.numpy`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        fft as fft,
        lax_numpy as lax_numpy,
        linalg as linalg,
        polynomial as polynomial,
    )
    from jax.numpy import *
    from jax.numpy import (
        arccos as _acos,
        arccosh as _acosh,
        all as _alltrue,
        arcsin as _asin,
        arcsinh as _asinh,
        arctan as _atan,
        arctan2 as _atan2,
        arctanh as _atanh,
        invert as _bitwise_invert,
        left_shift as _bitwise_left_shift,
        right_shift as _bitwise_right_shift,
        bool_ as _bool,
        cumprod as _cumproduct,
        trunc as _fix,
        transpose as _permute_dims,
        power as _pow,
        prod as _product,
        round as _round_,
        vstack as _row_stack,
        any as _sometrue,
        trapezoid as _trapz,
    )
    from jaxcompat._backports.array_api import (
        astype as astype,
        bitwise_count as bitwise_count,
        concat as concat,
        cumulative_prod as cumulative_prod,
        cumulative_sum as cumulative_sum,
        fill_diagonal as fill_diagonal,
        isdtype as isdtype,
        matvec as matvec,
        minmax as minmax,
        put_along_axis as put_along_axis,
        spacing as spacing,
        trapezoid as trapezoid,
        unique_all as unique_all,
        unique_counts as unique_counts,
        unique_inverse as unique_inverse,
        unique_values as unique_values,
        unstack as unstack,
        vecdot as vecdot,
        vecmat as vecmat,
    )
    from jaxcompat._backports.numpy_arguments import top_k as top_k
    from jaxcompat._legacy.old_numpy.scalar_types import issubsctype as issubsctype
    from jaxcompat._legacy.removed.arrays import (
        NINF as NINF,
        NZERO as NZERO,
        PZERO as PZERO,
        in1d as in1d,
        msort as msort,
    )
    from jaxcompat._legacy.xla.device_array import DeviceArray as DeviceArray
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    acos = _acos
    acosh = _acosh
    alltrue = _alltrue
    asin = _asin
    asinh = _asinh
    atan = _atan
    atan2 = _atan2
    atanh = _atanh
    bcomplex32 = _untyped
    bitwise_invert = _bitwise_invert
    bitwise_left_shift = _bitwise_left_shift
    bitwise_right_shift = _bitwise_right_shift
    bool = _bool
    complex32 = _untyped
    cumproduct = _cumproduct
    fix = _fix
    float4_e2m1fn = _untyped
    float6_e2m3fn = _untyped
    float6_e3m2fn = _untyped
    float8_e3m4 = _untyped
    float8_e4m3 = _untyped
    float8_e4m3fnuz = _untyped
    float8_e5m2fnuz = _untyped
    float8_e5m3fnu = _untyped
    float8_e8m0fnu = _untyped
    frompyfunc = _untyped
    int2 = _untyped
    permute_dims = _permute_dims
    pow = _pow
    product = _product
    round_ = _round_
    row_stack = _row_stack
    sometrue = _sometrue
    trapz = _trapz
    ufunc = _untyped
    uint2 = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.numpy import *
    from . import (
        fft as fft,
        lax_numpy as lax_numpy,
        linalg as linalg,
        polynomial as polynomial,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

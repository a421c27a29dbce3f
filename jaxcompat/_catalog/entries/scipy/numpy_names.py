"""NumPy's names, which SciPy passed on."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

_NAMES = """
    False_ ScalarType True_ absolute add all allclose amax amin angle any append apply_along_axis
    apply_over_axes arange arccosh arcsinh arctan arctan2 argmax argmin argpartition argsort
    argwhere around array array2string array_equal array_equiv array_repr array_split array_str
    asanyarray asarray asarray_chkfinite ascontiguousarray asfortranarray asmatrix atleast_1d
    atleast_2d atleast_3d average bartlett base_repr binary_repr bincount bitwise_and bitwise_not
    bitwise_or bitwise_xor blackman block bmat bool_ broadcast broadcast_arrays broadcast_to
    busday_count busday_offset busdaycalendar byte bytes_ c_ can_cast cbrt cdouble ceil character
    choose clip clongdouble column_stack common_type complex128 complex256 complex64
    complexfloating compress concatenate conj conjugate convolve copy copysign copyto corrcoef
    correlate cos cosh count_nonzero cov cross csingle cumprod cumsum datetime64 datetime_as_string
    datetime_data deg2rad degrees delete diag diag_indices diag_indices_from diagflat diagonal diff
    digitize divide divmod dot double dsplit dstack dtype e ediff1d einsum einsum_path empty
    empty_like equal errstate euler_gamma exp exp2 expand_dims expm1 extract eye fabs fill_diagonal
    finfo fix flatiter flatnonzero flexible flip fliplr flipud float128 float16 float32 float64
    float_power floating floor floor_divide fmax fmin fmod format_float_positional
    format_float_scientific frexp frombuffer fromfile fromfunction fromiter frompyfunc fromregex
    fromstring full full_like gcd generic genfromtxt geomspace get_include get_printoptions
    getbufsize geterr geterrcall gradient greater greater_equal half hamming hanning heaviside
    histogram histogram2d histogram_bin_edges histogramdd hsplit hstack hypot i0 identity iinfo
    imag index_exp indices inexact inf info inner insert int16 int32 int64 int8 int_ intc integer
    interp intersect1d intp invert is_busday isclose iscomplex iscomplexobj isfinite isfortran isin
    isinf isnan isnat isneginf isposinf isreal isrealobj isscalar issubdtype iterable ix_ kaiser
    kron lcm ldexp left_shift less less_equal lexsort linspace little_endian load loadtxt log1p
    logaddexp logaddexp2 logical_and logical_not logical_or logical_xor logspace longdouble
    longlong mask_indices matmul matrix maximum may_share_memory mean median memmap meshgrid mgrid
    min_scalar_type minimum mintypecode mod modf moveaxis multiply nan nan_to_num nanargmax
    nanargmin nancumprod nancumsum nanmax nanmean nanmedian nanmin nanpercentile nanprod
    nanquantile nanstd nansum nanvar ndarray ndenumerate ndim ndindex nditer negative nested_iters
    newaxis nextafter nonzero not_equal number object_ ogrid ones ones_like outer packbits pad
    partition percentile pi piecewise place poly poly1d polyadd polyder polydiv polyfit polyint
    polymul polysub polyval positive printoptions prod promote_types ptp put put_along_axis putmask
    quantile r_ rad2deg radians ravel ravel_multi_index real real_if_close recarray reciprocal
    record remainder repeat require reshape resize result_type right_shift rint roll rollaxis roots
    rot90 s_ save savetxt savez savez_compressed sctypeDict searchsorted select set_printoptions
    setbufsize setdiff1d seterr seterrcall setxor1d shape shares_memory short sign signbit
    signedinteger sin sinc single sinh size sort sort_complex spacing split square squeeze stack
    std str_ subtract sum swapaxes take take_along_axis tan tanh tensordot tile timedelta64 trace
    transpose tri tril tril_indices tril_indices_from trim_zeros triu triu_indices
    triu_indices_from true_divide trunc typecodes typename ubyte ufunc uint uint16 uint32 uint64
    uint8 uintc uintp ulonglong union1d unique unpackbits unravel_index unsignedinteger unwrap
    ushort vander var vdot vectorize void vsplit vstack where zeros zeros_like
"""
# These were not NumPy's own: they took any number, and gave a complex one where they had to.
_OF_ANY_NUMBER = "arccos arcsin arctanh log log10 log2 power sqrt"

ENTRIES = [
    *moved("scipy", _NAMES, "1.12.0", "numpy", fidelity=EXACT),
    *moved("scipy", _OF_ANY_NUMBER, "1.12.0", "numpy.emath", fidelity=EXACT),
    *moved("scipy", "rand randn", "1.12.0", "numpy.random", fidelity=EXACT),
    Removed("scipy.random", "1.9.0", "numpy.random", fidelity=EXACT),
]

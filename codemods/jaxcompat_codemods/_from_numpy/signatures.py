"""The calls that mean the same in `numpy` and in `jax.numpy`, on every supported release.

Everything else stays on NumPy, including names that both have but that answer differently, such as
`histogram` and `convolve` (floats for integers), `searchsorted` (32 bits), `linalg.cholesky` (reads
both triangles), `linalg.eig` (always complex) and `linalg.pinv` (another cutoff).
"""

from __future__ import annotations

import ast
from enum import Enum, auto
from typing import NamedTuple

from jaxcompat_codemods._engine.values import words


class Result(Enum):
    ELEMENTWISE = auto()
    REDUCED = auto()
    """A scalar, unless the call names an axis."""
    SHAPED = auto()
    """Of the shape that is the first argument."""
    VECTOR = auto()
    MATRIX = auto()
    ARRAY = auto()
    VIEW = auto()
    SEVERAL = auto()
    LAYOUT = auto()
    """Plain integers that describe the argument."""


SYMMETRIZE = "symmetrize_input"
"""Unless this is False, JAX's `eigh` reads both triangles of its argument."""
POSITIONAL_OPERANDS = ("x", "y", "z", "arrays")
OPERANDS = frozenset({*POSITIONAL_OPERANDS, "fill_value", "weights", "start", "stop"})
"""The parameters that take arrays. Under `jit`, all others must be concrete."""


class Signature(NamedTuple):
    result: Result
    positional: tuple[str, ...]
    keywords: frozenset[str]
    is_variadic: bool

    def bind(self, call: ast.Call) -> list[tuple[str, ast.expr]] | None:
        """Each argument with its parameter, or None for a form that JAX may not share."""
        names = list(self.positional)
        if self.is_variadic:
            names += names[-1:] * len(call.args)
        if len(call.args) > len(names) or any(isinstance(a, ast.Starred) for a in call.args):
            return None
        named = [(str(k.arg), k.value) for k in call.keywords if k.arg != SYMMETRIZE]
        if not self.keywords.issuperset(name for name, _ in named):
            return None
        if getattr(dict(named).get("copy", ast.Constant(True)), "value", None) is not True:
            return None
        return [*zip(names, call.args, strict=False), *named]


# By result and parameters. Those after `*` go by keyword only, and `...` repeats the one before.
_TABLE: dict[Result, dict[str, str]] = {
    Result.ELEMENTWISE: {
        "x": """abs absolute angle arccos arccosh arcsin arcsinh arctan arctanh cbrt ceil conj
            conjugate copy cos cosh deg2rad degrees exp exp2 expm1 fabs floor invert isfinite isinf
            isnan log log10 log1p log2 logical_not nan_to_num negative rad2deg radians
            rint sign signbit sin sinc sinh sqrt square tan tanh trunc""",
        "x y": """add arctan2 bitwise_and bitwise_or bitwise_xor copysign divide equal float_power
            floor_divide fmax fmin fmod gcd greater greater_equal heaviside hypot lcm less
            less_equal logaddexp logical_and logical_or logical_xor maximum minimum mod multiply
            not_equal power remainder subtract true_divide""",
        "x y z": "clip where",
        "x y rtol atol equal_nan": "isclose",
        "x decimals": "around round",
        "x dtype": "empty_like ones_like zeros_like",
        "x fill_value dtype": "full_like",
        "x shift axis": "roll",
        "x axis": "argsort sort",
    },
    Result.REDUCED: {
        "x axis dtype * keepdims": "mean nanmean nanprod nansum prod sum",
        "x axis * keepdims": """all amax amin any argmax argmin count_nonzero max median min nanmax
            nanmedian nanmin ptp""",
        "x axis dtype * ddof keepdims": "nanstd nanvar std var",
        "x axis weights": "average",
        "x ord axis keepdims": "linalg.norm",
        "x y rtol atol equal_nan": "allclose",
        "x y": "array_equal vdot",
    },
    Result.SHAPED: {"shape dtype": "empty ones zeros", "shape fill_value dtype": "full"},
    Result.VECTOR: {
        "first last step dtype": "arange",
        "x * minlength": "bincount",
        "x": "flatnonzero",
        "x y deg": "polyfit",
        "n d": "fft.fftfreq fft.rfftfreq",
        "M": "bartlett blackman hamming hanning",
    },
    Result.MATRIX: {"N M k dtype": "eye tri", "n dtype": "identity", "x y": "outer"},
    Result.ARRAY: {
        "x dtype * copy": "array",
        "start stop num endpoint * dtype": "geomspace linspace",
        "start stop num endpoint base * dtype": "logspace",
        "arrays axis": "concatenate stack",
        "arrays": "column_stack dstack hstack vstack",
        "x y axis": "append percentile quantile take take_along_axis",
        "x axis dtype": "cumprod cumsum",
        "x n axis": "diff",
        "x y": "cross dot inner isin kron linalg.solve matmul polyval",
        "x y axes": "tensordot",
        "x y z * left right": "interp",
        "x y * rowvar": "corrcoef",
        "x y * rowvar bias ddof": "cov",
        "x k": "tril triu",
        "x N increasing": "vander",
        "x reps": "tile",
        "x repeats axis": "repeat",
        "x pad_width mode * constant_values": "pad",
        "x": "argwhere linalg.det linalg.inv trace unique",
        "x n axis norm": "fft.fft fft.ifft fft.irfft fft.rfft",
        "x s axes norm": "fft.fft2 fft.fftn fft.ifft2 fft.ifftn fft.irfft2 fft.rfft2",
        "x axes": "fft.fftshift fft.ifftshift",
    },
    Result.VIEW: {
        "x dtype": "asarray",
        "x": "atleast_1d atleast_2d fliplr flipud imag ravel real",
        "x axis": "expand_dims flip squeeze",
        "x axes": "transpose",
        "x k": "diag rot90",
        "x offset": "diagonal",
        "x axis1 axis2": "swapaxes",
        "x source destination": "moveaxis",
        "x sizes": "broadcast_to reshape",
        "x n": "linalg.matrix_power",
        "subscripts x ...": "einsum",
    },
    Result.SEVERAL: {
        "x ... * indexing sparse": "meshgrid",
        "x": "linalg.eigh linalg.qr linalg.slogdet nonzero",
        "x full_matrices": "linalg.svd",
        "n k m": "tril_indices triu_indices",
    },
    Result.LAYOUT: {"x": "ndim shape size"},
}
# The two libraries give these different names.
_UNNAMED = frozenset({*POSITIONAL_OPERANDS, "first", "last", "sizes", "subscripts"})


def _signature(result: Result, parameters: str) -> Signature:
    positional = parameters.partition("*")[0].replace("...", "").split()
    keywords = frozenset(parameters.split()) - _UNNAMED - {"*", "..."}
    return Signature(result, tuple(positional), keywords, "..." in parameters)


SIGNATURES = {
    name: _signature(result, parameters)
    for result, groups in _TABLE.items()
    for parameters, names in groups.items()
    for name in names.split()
}


CONSTANTS = words("e euler_gamma inf nan newaxis pi")
WIDE_DTYPES = words("complex128 float64 int64")
DTYPES = WIDE_DTYPES | words("bool_ complex64 float32 int32")
"""Narrower and unsigned types are promoted, and so overflow, differently."""
SHAPE_DEPENDS_ON_DATA = words("argwhere bincount flatnonzero nonzero unique")
GIVE_INDICES = words("arange argmax argmin argsort tril_indices triu_indices")

CALL_METHODS = words("amax amin around ptp take_along_axis")
"""Like the functions that are named after a method, these give a JAX array for one in NumPy too."""

# What follows describes NumPy's other functions, and the methods of arrays.
WRITE_TO_FIRST_ARGUMENT = words(
    "at copyto fill_diagonal nditer place put put_along_axis putmask shuffle"
)
NOT_PLAIN_ARRAYS = words(
    """array_str asmatrix bmat char datetime64 frompyfunc genfromtxt longdouble ma mat
    matlib matrix memmap poly1d polynomial rec recarray strings timedelta64 vectorize"""
)

ELEMENTWISE_METHODS = words("argsort astype clip copy round")
REDUCING_METHODS = words("all any argmax argmin max mean min prod std sum var")
COPYING_METHODS = (
    ELEMENTWISE_METHODS
    | REDUCING_METHODS
    | words("cumprod cumsum dot flatten nonzero repeat take trace")
)
VIEW_METHODS = words("conj conjugate diagonal ravel reshape squeeze swapaxes transpose")
ARRAY_METHODS = COPYING_METHODS | VIEW_METHODS
TO_PYTHON_METHODS = words("item tolist")
WRITING_METHODS = words("__iadd__ __setitem__ byteswap fill itemset partition put resize sort")
LAYOUT_ATTRIBUTES = words("dtype itemsize nbytes ndim shape size")
VIEW_ATTRIBUTES = words("T imag real")
NUMPY_ONLY_ATTRIBUTES = words("base ctypes data flags setflags strides view")
NUMPY_ONLY_READERS = words("dump dumps flat searchsorted tobytes tofile")

"""What was added to `jax.numpy` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import EXACT, Backport, NewForm
from jaxcompat._catalog.signs import Passed, Written

ENTRIES = [
    Backport("jax.numpy.acos", "0.4.24", "jax.numpy.arccos", fidelity=EXACT),
    Backport("jax.numpy.acosh", "0.4.24", "jax.numpy.arccosh", fidelity=EXACT),
    Backport("jax.numpy.asin", "0.4.24", "jax.numpy.arcsin", fidelity=EXACT),
    Backport("jax.numpy.asinh", "0.4.24", "jax.numpy.arcsinh", fidelity=EXACT),
    Backport("jax.numpy.atan", "0.4.24", "jax.numpy.arctan", fidelity=EXACT),
    Backport("jax.numpy.atan2", "0.4.24", "jax.numpy.arctan2", fidelity=EXACT),
    Backport("jax.numpy.atanh", "0.4.24", "jax.numpy.arctanh", fidelity=EXACT),
    Backport("jax.numpy.bitwise_invert", "0.4.24", "jax.numpy.invert", fidelity=EXACT),
    Backport("jax.numpy.bitwise_left_shift", "0.4.24", "jax.numpy.left_shift", fidelity=EXACT),
    Backport("jax.numpy.bitwise_right_shift", "0.4.24", "jax.numpy.right_shift", fidelity=EXACT),
    Backport("jax.numpy.bool", "0.4.24", "jax.numpy.bool_", fidelity=EXACT),
    Backport("jax.numpy.permute_dims", "0.4.24", "jax.numpy.transpose", fidelity=EXACT),
    Backport("jax.numpy.pow", "0.4.24", "jax.numpy.power", fidelity=EXACT),
    *added(
        "jax.numpy",
        {
            "0.4.18": "bitwise_count",
            "0.4.20": "fill_diagonal",
            "0.4.21": "astype",
            "0.4.24": (
                "concat isdtype unique_all unique_counts unique_inverse unique_values vecdot"
            ),
            "0.4.26": "trapezoid",
            "0.4.27": "cumulative_sum unstack",
            "0.4.35": "spacing",
            "0.4.36": "cumulative_prod put_along_axis",
            "0.4.38": "matvec vecmat",
            "0.11.2": "minmax",
        },
        to="jaxcompat._backports.array_api",
        fidelity=EXACT,
    ),
    *added(
        "jax.numpy", {"0.11.1": "top_k"}, to="jaxcompat._backports.numpy_arguments", fidelity=EXACT
    ),
    *added(
        "jax.numpy.linalg",
        {
            "0.4.22": "cross outer",
            "0.4.24": "diagonal matrix_norm svdvals vector_norm",
            "0.4.29": "trace",
        },
        to="jaxcompat._backports.linear_algebra",
        fidelity=EXACT,
    ),
    *added(
        "jax.numpy.linalg",
        {"0.4.24": "vecdot"},
        to="jaxcompat._backports.array_api",
        fidelity=EXACT,
    ),
    *added(
        "jax.numpy.linalg",
        {"0.4.24": "matmul matrix_transpose tensordot"},
        to="jax.numpy",
        fidelity=EXACT,
    ),
    NewForm("jax.numpy.clip", "0.4.27", renamed={"min": "a_min", "max": "a_max"}, fidelity=EXACT),
    NewForm(
        "jax.numpy.linalg.vector_norm",
        "0.4.36",
        handler="jaxcompat._backports.linear_algebra.vector_norm_over_axes",
        summary="Several axes count as one vector.",
        signs=(Written("axis", None, "sequence"),),
        fidelity=EXACT,
    ),
    NewForm("jax.numpy.reshape", "0.4.28", renamed={"shape": "newshape"}, fidelity=EXACT),
    NewForm("jax.numpy.linalg.pinv", "0.4.29", renamed={"rtol": "rcond"}, fidelity=EXACT),
    *(
        NewForm(
            f"jax.numpy.{name}",
            release,
            handler="jaxcompat._backports.numpy_arguments.device",
            summary="`device` was added.",
            signs=(Passed("device"),),
            fidelity=EXACT,
        )
        for release, names in {
            "0.4.24": "empty empty_like full full_like ones ones_like zeros zeros_like",
            "0.4.27": "astype",
            "0.4.31": "arange array asarray eye linspace",
            "0.4.32": "fft.fftfreq fft.rfftfreq",
            "0.12.1": "geomspace logspace",
        }.items()
        for name in names.split()
    ),
    *(
        NewForm(
            f"jax.numpy.{name}",
            release,
            handler="jaxcompat._backports.numpy_arguments.copy",
            summary="`copy` was added.",
            signs=(Passed("copy"),),
            fidelity=EXACT,
        )
        for release, names in {"0.4.24": "asarray", "0.4.32": "reshape"}.items()
        for name in names.split()
    ),
    *(
        NewForm(
            f"jax.numpy.{name}",
            release,
            handler="jaxcompat._backports.numpy_arguments.preferred_element_type",
            summary="`preferred_element_type` was added.",
            signs=(Passed("preferred_element_type"),),
            fidelity=EXACT,
        )
        for release, names in {
            "0.4.14": "convolve correlate",
            "0.4.16": "dot inner matmul tensordot vdot",
        }.items()
        for name in names.split()
    ),
    *(
        NewForm(
            f"jax.numpy.{name}",
            release,
            handler="jaxcompat._backports.numpy_arguments.correction",
            summary="`correction` was added.",
            signs=(Passed("correction"),),
            fidelity=EXACT,
        )
        for release, names in {"0.4.29": "std var", "0.12.1": "nanstd nanvar"}.items()
        for name in names.split()
    ),
    NewForm(
        "jax.numpy.sort",
        "0.4.24",
        handler="jaxcompat._backports.numpy_arguments.sort",
        summary="`stable` and `descending` were added.",
        signs=(
            Passed("stable"),
            Passed("descending"),
        ),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.numpy.argsort",
        "0.4.24",
        handler="jaxcompat._backports.numpy_arguments.argsort",
        summary="`stable` and `descending` were added.",
        signs=(
            Passed("stable"),
            Passed("descending"),
        ),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.numpy.take_along_axis",
        "0.4.29",
        handler="jaxcompat._backports.numpy_arguments.take_along_axis",
        summary="`fill_value` was added.",
        signs=(Passed("fill_value"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.numpy.linalg.cholesky",
        "0.4.24",
        handler="jaxcompat._backports.numpy_arguments.cholesky",
        summary="`upper` was added.",
        signs=(Passed("upper"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.numpy.linalg.cholesky",
        "0.6.0",
        handler="jaxcompat._backports.numpy_arguments.cholesky",
        summary="`symmetrize_input` was added.",
        signs=(Passed("symmetrize_input"),),
        fidelity=EXACT,
    ),
    *added_only(
        "jax.numpy",
        {"0.4.15": "frompyfunc ufunc"},
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.numpy",
        {
            "0.4.15": "float8_e4m3fnuz float8_e5m2fnuz",
            "0.4.31": "int2 uint2",
            "0.4.36": "float8_e3m4 float8_e4m3",
            "0.5.1": "float8_e8m0fnu",
            "0.5.3": "float4_e2m1fn",
            "0.10.2": "float6_e2m3fn float6_e3m2fn",
            "0.12.1": "bcomplex32 complex32 float8_e5m3fnu",
        },
        why="The compiler has no such type.",
    ),
]

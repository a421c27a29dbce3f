"""Functions, constants and tables that NumPy removed and has under no other name."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_ARRAYS = "jaxcompat._legacy.old_numpy.arrays"
_TYPES = "jaxcompat._legacy.old_numpy.scalar_types"

ENTRIES = [
    *(
        Removed(f"numpy.{name}", release, f"{_ARRAYS}.{name}", inline=inline, fidelity=EXACT)
        for name, release, inline in [
            ("NINF", "2.0.0", "-numpy.inf"),
            ("NZERO", "2.0.0", "-0.0"),
            ("PZERO", "2.0.0", "0.0"),
            ("alen", "1.23.0", "lambda a: len(numpy.atleast_1d(a))"),
            ("asscalar", "1.23.0", "lambda a: a.item()"),
            ("asfarray", "2.0.0", "lambda a: numpy.asarray(a, dtype=numpy.float64)"),
            ("fastCopyAndTranspose", "2.0.0", "lambda a: numpy.transpose(a).copy()"),
            (
                "in1d",
                "2.4.0",
                "lambda ar1, ar2, assume_unique=False, invert=False: "
                "numpy.isin(ar1, ar2, assume_unique, invert).ravel()",
            ),
            ("msort", "2.0.0", "lambda a: numpy.sort(a, axis=0)"),
        ]
    ),
    *moved(
        "numpy",
        "issubclass_ issubsctype maximum_sctype nbytes obj2sctype sctype2char sctypes",
        "2.0.0",
        _TYPES,
        advice="Use `numpy.dtype` and `numpy.issubdtype`.",
        fidelity=EXACT,
    ),
    *moved(
        "numpy",
        "issctype",
        "2.0.0",
        _TYPES,
        inline="lambda rep: isinstance(rep, (type, numpy.dtype)) "
        "and not numpy.issubdtype(rep, numpy.object_)",
        fidelity=EXACT,
    ),
    *moved(
        "numpy",
        "cast",
        "2.0.0",
        _TYPES,
        advice="Use `numpy.asarray(value, dtype)`.",
        fidelity=EXACT,
    ),
    *moved(
        "numpy",
        "find_common_type",
        "2.0.0",
        _TYPES,
        fidelity=APPROXIMATE,
        difference="Types that are not numbers follow `numpy.promote_types`.",
        advice="Use `numpy.result_type`.",
    ),
    *gone(
        "numpy",
        "fv ipmt irr mirr nper npv pmt ppmt pv rate",
        "2.0.0",
        "The financial functions are a package of their own.",
        summary="Calling it has raised since NumPy 1.20.",
        advice="Use the function of this name in `numpy_financial`.",
    ),
    *gone(
        "numpy",
        "recfromcsv recfromtxt",
        "2.0.0",
        "It only preset arguments of `numpy.genfromtxt`.",
        advice="Use `numpy.genfromtxt` with `dtype=None`, and view the result as `numpy.recarray`.",
    ),
    *gone(
        "numpy",
        "add_newdoc_ufunc deprecate deprecate_with_doc disp get_array_wrap lookfor source who",
        "2.0.0",
        "It was a tool for the prompt or for NumPy's developers.",
        advice="Use the standard library's `warnings`, `inspect` or `pydoc`.",
    ),
    *gone(
        "numpy",
        "geterrobj seterrobj set_numeric_ops set_string_function",
        "2.0.0",
        "NumPy no longer has the global state that it reached.",
        advice="Use `numpy.errstate` or `numpy.set_printoptions`.",
    ),
    *gone(
        "numpy",
        "MachAr",
        "1.24.0",
        "NumPy no longer probes the machine's arithmetic.",
        deprecated="1.22.0",
        advice="Use `numpy.finfo`.",
    ),
]

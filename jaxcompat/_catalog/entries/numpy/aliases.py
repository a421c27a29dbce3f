"""Names that NumPy removed because they were second spellings, or belonged in a submodule."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Home, Removed


def _spellings(
    release: str, modern: dict[str, str], deprecated: str | None = None
) -> list[Removed]:
    return [
        Removed(f"numpy.{old}", release, f"numpy.{new}", deprecated=deprecated, fidelity=EXACT)
        for new, olds in modern.items()
        for old in olds.split()
    ]


def _builtin(name: str, builtin: str, returned: str | None = None) -> Removed:
    return Removed(
        f"numpy.{name}",
        "1.24.0",
        f"builtins.{builtin}",
        deprecated="1.20.0",
        returned=returned,
        inline=builtin,
        advice=f"Use the built-in `{builtin}`.",
        fidelity=EXACT,
    )


ENTRIES = [
    *(_builtin(name, name) for name in ("complex", "float", "int", "object", "str")),
    _builtin("unicode", "str"),
    _builtin("bool", "bool", returned="2.0.0"),
    _builtin("long", "int", returned="2.0.0"),
    *_spellings("1.24.0", {"sctypeDict": "typeDict"}, deprecated="1.21.0"),
    *_spellings(
        "2.0.0",
        {
            "bool_": "bool8",
            "bytes_": "bytes0",
            "intp": "int0",
            "object_": "object0",
            "str_": "str0",
            "uintp": "uint0",
            "void": "void0",
        },
        deprecated="1.24.0",
    ),
    *_spellings(
        "2.0.0",
        {
            "inf": "Inf Infinity infty PINF",
            "nan": "NaN NAN",
            "float64": "float_",
            "longdouble": "longfloat",
            "complex64": "singlecomplex",
            "complex128": "complex_ cfloat",
            "clongdouble": "clongfloat longcomplex",
            "bytes_": "string_",
            "str_": "unicode_",
            "all": "alltrue",
            "any": "sometrue",
            "prod": "product",
            "cumprod": "cumproduct",
            "round": "round_",
            "asmatrix": "mat",
        },
    ),
    *_spellings("2.5.0", {"vstack": "row_stack"}),
    Removed("numpy.trapz", "2.4.0", Home("numpy.trapezoid", since="2.0.0"), fidelity=EXACT),
    *moved(
        "numpy",
        "AxisError ComplexWarning ModuleDeprecationWarning TooHardError VisibleDeprecationWarning",
        "2.0.0",
        Home("numpy.exceptions", since="1.25.0"),
        fidelity=EXACT,
    ),
    *moved(
        "numpy", "RankWarning", "2.0.0", Home("numpy.exceptions", since="2.0.0"), fidelity=EXACT
    ),
    *moved(
        "numpy", "add_docstring add_newdoc tracemalloc_domain", "2.0.0", "numpy.lib", fidelity=EXACT
    ),
    *moved(
        "numpy",
        "byte_bounds",
        "2.0.0",
        Home("numpy.lib.array_utils", since="2.0.0"),
        fidelity=EXACT,
    ),
    *moved("numpy", "DataSource", "2.0.0", "numpy.lib.npyio", fidelity=EXACT),
    *moved("numpy", "compare_chararrays", "2.0.0", "numpy.char", fidelity=EXACT),
    *moved("numpy", "format_parser", "2.0.0", "numpy.rec", fidelity=EXACT),
    Removed("numpy.chararray", "2.5.0", "numpy.char.chararray", deprecated="2.0.0", fidelity=EXACT),
    Removed("numpy.loads", "1.22.0", "pickle.loads", fidelity=EXACT),
    Removed("numpy.ndfromtxt", "1.22.0", "numpy.genfromtxt", fidelity=EXACT),
    Removed("numpy.safe_eval", "2.0.0", "ast.literal_eval", fidelity=EXACT),
    Removed("numpy.math", "2.0.0", "math", deprecated="1.25.0", fidelity=EXACT),
    *(
        Removed(f"numpy.{name}", "1.24.0", name, fidelity=EXACT)
        for name in ("os", "sys", "warnings")
    ),
]

"""Inputs that NumPy's functions took, and results that they gave.

As in `keywords.py`, a function that arrays of other libraries can stand in for has no call form.
"""

from typing import Any

from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed, Written

_OURS = "jaxcompat._legacy.old_numpy.calls"


def _changed(
    names: str, release: str, handler: str, summary: str, advice: str, **fields: Any
) -> list[OldResult]:
    fields = {"summary": summary, "advice": advice, "fidelity": EXACT, **fields}
    return [
        OldResult(f"numpy.{name}", release, handler=f"{_OURS}.{handler}", **fields)
        for name in names.split()
    ]


ENTRIES = [
    CallForm(
        "numpy.fromstring",
        "2.3.0",
        handler=f"{_OURS}.binary_string",
        refinement="read_the_buffer",
        summary="It no longer reads binary data.",
        advice="Use `numpy.frombuffer(...).copy()`.",
        signs=(Omitted("sep", 3),),
        fidelity=EXACT,
    ),
    *_changed(
        "column_stack dstack hstack stack vstack",
        "1.25.0",
        "stack_of_any_iterable",
        "It needs a sequence. It took a generator, a `map` or the values of a dict.",
        "Pass a list.",
        refinement="list_the_arrays",
        precondition="may_get_iterator",
        signs=(Written("", 0, "generator"),),
    ),
    *_changed(
        "array",
        "1.24.0",
        "ragged_as_objects",
        "Lists of unequal lengths raise. They gave an array of objects.",
        "Pass `dtype=object`.",
        precondition="may_get_ragged_lists",
        after_error=True,
    ),
    *_changed(
        "bincount",
        "2.5.0",
        "whole_floats",
        "It refuses a list of floats.",
        "Pass integers.",
        after_error=True,
    ),
    *_changed(
        "linalg.eig linalg.eigvals",
        "2.5.0",
        "real_if_possible",
        "The result is always complex. It was real where the eigenvalues are.",
        "Use `numpy.real_if_close`, or `eigh` for a symmetric matrix.",
        signs=ALWAYS,
    ),
    *_changed(
        " ".join(
            f"fft.{way}{kind}fft{axes}"
            for way in ("", "i")
            for kind in ("", "r")
            for axes in ("", "2", "n")
        ),
        "2.0.0",
        "in_double_precision",
        "It keeps single precision. It worked in double precision.",
        "Convert the input to float64.",
    ),
    *_changed(
        "unique",
        "2.0.0",
        "flat_inverse",
        "The inverse has the shape of the input. It was flat.",
        "Use `ravel` on the inverse.",
        signs=(Passed("return_inverse", 2),),
    ),
    *_changed(
        "broadcast_arrays meshgrid",
        "2.0.0",
        "as_list",
        "It gives a tuple. It gave a list.",
        "Wrap the result in `list`.",
        signs=ALWAYS,
        refinement="keep_list",
    ),
    OldResult("numpy.linalg.lstsq", "2.0.0", defaults=(("rcond", 2, -1),), fidelity=EXACT),
    *(
        OldResult(f"numpy.{name}", "1.24.0", renamed={"normed": "density"}, fidelity=EXACT)
        for name in ("histogram2d", "histogramdd")
    ),
    OldResult(
        "numpy.histogram",
        "1.24.0",
        renamed={"normed": "density"},
        fidelity=APPROXIMATE,
        difference="With bins of unequal widths, `normed` gave what was not a density",
    ),
    OldResult("numpy.unravel_index", "1.21.0", renamed={"dims": "shape"}, fidelity=EXACT),
    OldResult("numpy.linalg.matrix_rank", "1.22.0", positional_only=("M",), fidelity=EXACT),
    OldResult("numpy.corrcoef", "2.4.0", dropped={"bias": None, "ddof": None}, fidelity=EXACT),
    OldResult("numpy.save", "2.4.0", dropped={"fix_imports": None}, fidelity=EXACT),
    OldResult("numpy.array2string", "2.4.0", dropped={"style": None}, fidelity=EXACT),
    *(
        CallForm(f"numpy.testing.{name}", "2.0.0", positional_only=("x", "y"), fidelity=EXACT)
        for name in ("assert_array_almost_equal", "assert_array_equal")
    ),
]

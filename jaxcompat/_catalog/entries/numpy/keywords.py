"""Keywords that NumPy dropped.

They are not call forms, which would hand today's libraries a wrapper too: some compare with `is`
the function that NumPy asks them to stand in for.
"""

from jaxcompat._catalog.model import EXACT, OldResult

ENTRIES = [
    *(
        OldResult(f"numpy.{name}", "2.4.0", renamed={"interpolation": "method"}, fidelity=EXACT)
        for name in ("nanpercentile", "nanquantile", "percentile", "quantile")
    ),
    OldResult("numpy.reshape", "2.1.0", positional_only=("a", "newshape"), fidelity=EXACT),
    OldResult("numpy.reshape", "2.4.0", renamed={"newshape": "shape"}, fidelity=EXACT),
]

"""Methods that NumPy's arrays lost."""

from jaxcompat._catalog.model import EXACT, Removed

_OURS = "jaxcompat._legacy.old_numpy.arrays"

ENTRIES = [
    Removed("numpy.ndarray.tostring", "2.3.0", "numpy.ndarray.tobytes", fidelity=EXACT),
    *(
        Removed(f"numpy.ndarray.{name}", "2.0.0", f"{_OURS}.{name}", advice=advice, fidelity=EXACT)
        for name, advice in {
            "itemset": "Assign to the item.",
            "newbyteorder": "Use `x.view(x.dtype.newbyteorder())`.",
            "ptp": "Use `numpy.ptp(x)`.",
        }.items()
    ),
]

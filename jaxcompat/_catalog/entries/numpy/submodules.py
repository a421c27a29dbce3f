"""NumPy's submodules that became private, and the names that others passed on."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Home, Removed

_NOW_PRIVATE = (
    "arraypad arraysetops function_base histograms index_tricks nanfunctions polynomial "
    "shape_base twodim_base type_check ufunclike utils"
)

ENTRIES = [
    *(
        Removed(
            f"numpy.lib.{name}",
            "2.0.0",
            ("numpy", Home(f"numpy.lib._{name}_impl", since="2.0.0")),
            module=True,
            fidelity=EXACT,
        )
        for name in _NOW_PRIVATE.split()
    ),
    Removed(
        "numpy.linalg.linalg",
        "2.4.0",
        ("numpy.linalg", Home("numpy.linalg._linalg", since="2.0.0")),
        module=True,
        fidelity=EXACT,
    ),
    Removed("numpy.fft.helper", "2.4.0", "numpy.fft", module=True, fidelity=EXACT),
    Removed("numpy.testing.utils", "1.25.0", "numpy.testing", module=True, fidelity=EXACT),
    Removed("numpy.dual", "1.25.0", ("numpy.linalg", "numpy.fft"), module=True, fidelity=EXACT),
    *moved("numpy.lib", "pad", "2.0.0", "numpy", fidelity=EXACT),
    *moved(
        "numpy.lib.stride_tricks",
        "broadcast_arrays broadcast_shapes broadcast_to",
        "2.0.0",
        "numpy",
        fidelity=EXACT,
    ),
    *moved(
        "numpy.core.fromnumeric",
        "alltrue cumproduct product round_ sometrue",
        "2.0.0",
        "numpy",
        fidelity=EXACT,
    ),
    *moved("numpy.core.numeric", "ComplexWarning Inf NaN infty", "2.0.0", "numpy", fidelity=EXACT),
]

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    *moved("jax.dtypes", "bool_ can_cast", "0.2.13", "numpy", fidelity=EXACT),
    Removed("jax.dtypes.int_", "0.2.13", "numpy.int64", fidelity=EXACT),
    Removed("jax.dtypes.float_", "0.2.13", "numpy.float64", fidelity=EXACT),
    Removed("jax.dtypes.complex_", "0.2.13", "numpy.complex128", fidelity=EXACT),
    Removed("jax.dtypes.promote_types", "0.2.13", "jax.numpy.promote_types", fidelity=EXACT),
    Removed("jax.dtypes.issubsctype", "0.2.13", "jax.numpy.issubsctype", fidelity=EXACT),
    Removed("jax.dtypes.FLAGS", "0.2.13", "jax.api.FLAGS", fidelity=EXACT),
    *moved("jax.dtypes", "coerce_to_array dtype", "0.2.13", "jax._src.dtypes", fidelity=EXACT),
    *moved(
        "jax.dtypes", "is_weakly_typed", "0.2.13", "jax._src.dtypes", since="0.2.6", fidelity=EXACT
    ),
]

"""The names of `jax.linear_util`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Home, Removed

MODULE = "jax.linear_util"
PRIVATE = "jax._src.linear_util"

ENTRIES = [
    *moved(
        MODULE,
        "StoreException WrappedFun cache merge_linear_aux transformation transformation_with_aux "
        "wrap_init",
        "0.4.24",
        (Home("jax.extend.linear_util", since="0.4.16"), PRIVATE),
        deprecated="0.4.16",
        fidelity=EXACT,
    ),
    *moved(MODULE, "EmptyStoreValue Store fun_name", "0.4.2", PRIVATE, fidelity=EXACT),
    *moved(MODULE, "hashable_partial", "0.4.2", PRIVATE, fidelity=EXACT),
    *moved(MODULE, "annotate", "0.4.2", PRIVATE, since="0.3.6", fidelity=EXACT),
    Removed(f"{MODULE}.config", "0.4.2", "jax.config", since="0.2.10", fidelity=EXACT),
]

"""The private tables in which libraries registered their own kinds of value."""

from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed(
        "jax._src.core.raise_to_shaped_mappings",
        "0.6.0",
        "jax.core.raise_to_shaped_mappings",
        since="0.4.2",
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.api_util._shaped_abstractify_handlers",
        "0.5.0",
        "jax._src.core.pytype_aval_mappings",
        since="0.3.16",
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.dtypes.python_scalar_dtypes",
        "0.7.2",
        "jax._src.dtypes.python_scalar_types_to_dtypes",
        since="0.2.13",
        fidelity=EXACT,
    ),
]

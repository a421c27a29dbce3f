"""The private tables in which libraries registered their own kinds of value."""

from jaxcompat._catalog.entries.jax_core import _value_tables as tables
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult, Removed

ENTRIES = [
    *tables.in_interpreters("jax._src.interpreters"),
    OldResult(
        "jax._src.interpreters.mlir._constant_handlers",
        "0.7.2",
        since="0.4.3",
        replace=f"{tables.TABLES}.constant_handlers",
        summary=tables.CONSTANTS,
        advice=tables.TAKE_THE_AVAL,
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.array._array_mlir_constant_handler",
        "0.7.2",
        since="0.3.19",
        handler=f"{tables.TABLES}.constant_of_array",
        summary=tables.CONSTANTS,
        advice="Use `mlir.ir_constant`.",
        fidelity=EXACT,
    ),
    Removed("jax._src.core.token", "0.4.27", "jax.core.token", since="0.4.2", fidelity=EXACT),
    Removed(
        "jax._src.dtypes.opaque_dtypes",
        "0.4.14",
        "jaxcompat._legacy.primitives.element_types.opaque_dtypes",
        since="0.4.11",
        advice="Derive the dtype from `jax._src.dtypes.ExtendedDType`.",
        fidelity=APPROXIMATE,
        difference="It lacks JAX's own dtypes, and a class that is taken out stays opaque.",
    ),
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

"""Helpers of the interpreters that code with its own array types or shardings used."""

from jaxcompat._catalog.model import EXACT, CallForm, Removed

ENTRIES = [
    Removed(
        "jax.interpreters.pxla._create_pmap_sharding_spec",
        "0.4.15",
        "jaxcompat._legacy.parallel.spec_conversions.spec_for_aval",
        since="0.3.14",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.interpreters.xla.canonicalize_dtype_handlers",
        "0.10.2",
        replace="jaxcompat._legacy.call_forms.private_dtypes.deletable_handlers",
        summary="A handler cannot be deleted.",
        advice="Leave it registered.",
        fidelity=EXACT,
    ),
]

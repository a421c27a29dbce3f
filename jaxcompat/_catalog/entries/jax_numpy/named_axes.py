"""Named axes in the subscripts of `einsum`."""

from jaxcompat._catalog.model import EXACT, CallForm

ENTRIES = [
    CallForm(
        "jax.numpy.einsum",
        "0.4.22",
        since="0.2.9",
        handler="jaxcompat._legacy.parallel.named_products.einsum_with_named_axes",
        summary="Subscripts could list named axes in braces.",
        advice="Apply `jax.lax.psum` to the product.",
        fidelity=EXACT,
        precondition="may_name_axes",
        hint="xmap",
    ),
]

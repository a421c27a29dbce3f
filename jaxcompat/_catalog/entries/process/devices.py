"""What old code computed on a GPU."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import APPROXIMATE, Patch

ENTRIES = [
    Patch(
        "jax.lax.Precision.tensorfloat32",
        "0.4.3",
        apply="jaxcompat._legacy.float32_products.keep_off_tf32",
        silent=True,
        summary="GPUs from the A100 on round the operands of float32 products to 11 bits, "
        "unless `precision` says otherwise. Before this release, a GPU did not heed `precision`.",
        advice='Set `jax_default_matmul_precision` to "float32".',
        places="products",
        hint=hints.RARE,
        fidelity=APPROXIMATE,
        difference="Products that name no precision keep all their bits, as on the V100 or the T4. "
        "Code that was written on an A100 gets more accurate products than it had, and slower.",
    ),
]

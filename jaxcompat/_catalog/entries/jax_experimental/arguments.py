"""Old arguments and results in `jax.experimental`."""

from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm
from jaxcompat._catalog.results import changed
from jaxcompat._catalog.signs import Omitted, Passed

ENTRIES = [
    CallForm("jax.experimental.checkify.checkify", "0.4.2", renamed={"fun": "f"}, fidelity=EXACT),
    CallForm(
        "jax.experimental.multihost_utils.process_allgather",
        "0.3.2",
        renamed={"titled": "tiled"},
        fidelity=EXACT,
    ),
    *forms(
        "jax.experimental.sparse",
        "coo_fromdense csr_fromdense",
        "0.2.17",
        renamed={"nnz": "nse"},
        fidelity=EXACT,
    ),
    *changed(
        "jax.experimental.multihost_utils",
        "process_allgather",
        "0.5.0",
        "gathering.unstacked_in_one_process",
        "It adds an axis for the processes even when there is only one.",
        "Pass `tiled=True`, or take `[0]`, where there is one process.",
        since="0.4.3",
        signs=(Omitted("tiled", 1),),
        fidelity=EXACT,
    ),
    *forms(
        "jax.experimental.layout",
        "Layout",
        "0.7.0",
        "layouts.layout_with_sharding",
        since="0.4.27",
        signs=(Passed("device_local_layout"), Passed("sharding"), Passed("", 1)),
        summary="It is the layout on one device. It was such a layout with a sharding.",
        advice="Use `Format`.",
        fidelity=APPROXIMATE,
        difference="what the old call gives is a `Format`, and no instance of `Layout`",
    ),
]

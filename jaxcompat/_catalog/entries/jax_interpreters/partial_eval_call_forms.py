"""Changed call forms and results in `partial_eval`."""

from jaxcompat._catalog.entries.jax_core._call_forms import LEGACY, of_partial_eval
from jaxcompat._catalog.model import EXACT, CallForm

MODULE = "jax.interpreters.partial_eval"

ENTRIES = [
    *of_partial_eval(MODULE),
    CallForm(
        f"{MODULE}.trace_to_jaxpr",
        "0.3.10",
        handler=f"{LEGACY}.partial_eval.trace_with_known_values",
        summary="Without units, it fails on inputs and outputs that are known.",
        advice="Use `trace_to_jaxpr_nounits`.",
        fidelity=EXACT,
    ),
    CallForm(
        f"{MODULE}.debug_info",
        "0.4.6",
        since="0.2.14",
        handler=f"{LEGACY}.debug_info.debug_info_without_out_tree",
        summary="It gained a third parameter, `out_tree_thunk`.",
        fidelity=EXACT,
    ),
]

"""Names that left `jax.api_util`, and its changed call forms."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.entries.jax_core import _limits as limits
from jaxcompat._catalog.model import EXACT, CallForm, Removed

MODULE = "jax.api_util"
LEGACY = "jaxcompat._legacy.tracing.api_util"

ENTRIES = [
    *moved(
        MODULE,
        "apply_flat_fun apply_flat_fun_nokwargs flatten_fun_nokwargs2 wrap_hashably",
        "0.2.21",
        LEGACY,
        fidelity=EXACT,
    ),
    *moved(MODULE, "argnums_partial_except", "0.2.21", LEGACY, since="0.2.5", fidelity=EXACT),
    *moved(MODULE, "api_hook", "0.2.21", "jax._src.api_util", since="0.2.12", fidelity=EXACT),
    *moved(
        MODULE,
        "argnames_partial argnames_partial_except",
        "0.2.21",
        LEGACY,
        since="0.2.13",
        fidelity=EXACT,
    ),
    *moved(MODULE, "flattened_fun_in_tree", "0.2.21", LEGACY, since="0.2.14", fidelity=EXACT),
    *moved(MODULE, "unit", "0.2.21", "jaxcompat._legacy.tracing.units", **limits.UNITS),
    Removed(f"{MODULE}.wraps", "0.2.5", "jax.util.wraps", fidelity=EXACT),
    *(
        CallForm(
            f"{MODULE}.donation_vector",
            release,
            handler=f"{LEGACY}.donation_vector_of_arguments",
            summary=summary,
            fidelity=EXACT,
        )
        for release, summary in [
            ("0.4.14", "It gained `donate_argnames` as its second parameter."),
            ("0.4.27", "It takes the tree structure of the arguments in place of the arguments."),
        ]
    ),
]

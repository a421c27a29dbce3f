"""The names that `jax._src.jaxpr_util` has since lost."""

from jaxcompat._catalog.model import EXACT, PLACEHOLDER, Home, Removed

ENTRIES = [
    Removed(
        "jax.jaxpr_util.print_histogram",
        "0.4.15",
        "jaxcompat._legacy.removed.histograms.print_histogram",
        fidelity=EXACT,
    ),
    Removed(
        "jax.jaxpr_util.vars_by_fanout",
        "0.4.15",
        Home("jax._src.jaxpr_util.vars_by_fanout", "0.4.15", "0.9.1"),
        fidelity=PLACEHOLDER,
        difference="Its keys were the names of variables, which no longer have any.",
        advice="Count the references that `jax.jaxpr_util.var_defs_and_refs` lists.",
    ),
]

"""An initializer whose later positions now mean something else."""

from jaxcompat._catalog.model import EXACT, OldResult

ENTRIES = [
    OldResult(
        "jax.nn.initializers.variance_scaling",
        "0.3.0",
        positional=("scale", "mode", "distribution", "in_axis", "out_axis", "dtype"),
        keyword_from=5,
        fidelity=EXACT,
    ),
]

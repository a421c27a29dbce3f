"""The functions that `.at[]` replaced."""

from jaxcompat._catalog.model import EXACT, Removed

_METHODS = {"update": "set", "add": "add", "mul": "multiply", "min": "min", "max": "max"}

ENTRIES = [
    Removed("jax.ops.index", "0.3.2", "jax.numpy.s_", deprecated="0.2.22", fidelity=EXACT),
    *(
        Removed(
            f"jax.ops.index_{operation}",
            "0.3.2",
            f"jaxcompat._legacy.indexed_updates.index_{operation}",
            deprecated="0.2.22",
            inline=f"lambda x, idx, y: jax.numpy.asarray(x).at[idx].{method}(y)",
            advice=f"Use `x.at[idx].{method}(y)`.",
            fidelity=EXACT,
        )
        for operation, method in _METHODS.items()
    ),
]

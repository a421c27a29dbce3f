"""Which of JAX's own primitives changed their parameters, and when."""

from jaxcompat._catalog.releases import Release, release

TRANSCENDENTAL = "cbrt cos exp exp2 expm1 log log1p logistic rsqrt sin sqrt tan tanh"
INDEXING = "gather scatter scatter_add scatter_max scatter_min scatter_mul"

_NAMES = {
    "0.4.26": "scan",
    "0.4.27": "jit",
    "0.4.31": "cond convert_element_type",
    "0.4.35": "dot_general iota",
    "0.4.36": "broadcast_in_dim reshape jit",
    "0.5.0": "dot_general",
    "0.5.3": "jit",
    "0.6.0": TRANSCENDENTAL,
    "0.7.2": "conv_general_dilated",
    "0.8.0": "reduce_sum",
    "0.8.1": "top_k",
    "0.10.0": "mul scan",
    "0.11.0": "scan top_k",
    "0.11.1": "reduce_max reduce_min",
    "0.12.0": "erfc",
    "0.12.1": INDEXING,
}

LOST_PARAMETERS = {
    "call_jaxpr": release("0.4.4"),
    "resource_env": release("0.5.3"),
    "linear": release("0.10.0"),
    "num_carry": release("0.11.0"),
    "num_consts": release("0.11.0"),
}


def changes_of(name: str) -> list[Release]:
    return [release(version) for version, names in _NAMES.items() if name in names.split()]

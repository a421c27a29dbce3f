"""Which of JAX's own primitives changed their parameters, and when."""

from jaxcompat._catalog.releases import Release, release

TRANSCENDENTAL = "cbrt cos exp exp2 expm1 log log1p logistic rsqrt sin sqrt tan tanh"
CUMULATIVE = "cummax cummin cumprod cumsum"
SCATTERS = "scatter scatter_add scatter_max scatter_min scatter_mul"
INDEXING = f"gather {SCATTERS}"

_NAMES = {
    "0.2.4": CUMULATIVE,
    "0.2.7": "convert_element_type round",
    "0.2.9": "dot_general",
    "0.2.10": "convert_element_type",
    "0.2.13": "conv_general_dilated",
    "0.2.14": "gather jit",
    "0.2.22": INDEXING,
    "0.3.5": "random_gamma",
    "0.3.10": "jit",
    "0.3.11": "eigh",
    "0.3.17": "custom_jvp_call",
    "0.4.3": "conv_general_dilated",
    "0.4.5": "custom_jvp_call custom_vjp_call",
    "0.4.9": "custom_jvp_call custom_vjp_call",
    "0.4.14": "random_split",
    "0.4.20": "eigh",
    "0.4.24": "reduce",
    "0.4.25": "svd",
    "0.4.26": "all_to_all scan",
    "0.4.27": "jit",
    "0.4.31": "cond convert_element_type",
    "0.4.35": "dot_general iota svd",
    "0.4.36": "broadcast_in_dim eig reshape jit",
    "0.5.0": "dot_general qr",
    "0.5.1": "custom_jvp_call custom_vjp_call qr",
    "0.5.3": "jit",
    "0.6.0": f"{TRANSCENDENTAL} debug_callback rng_bit_generator",
    "0.6.1": "custom_vjp_call",
    "0.6.2": "custom_vjp_call",
    "0.7.1": "jit",
    "0.7.2": "conv_general_dilated",
    "0.8.0": "eig reduce_sum",
    "0.8.1": "eigh top_k",
    "0.10.0": "mul scan",
    "0.10.1": "eig",
    "0.11.0": "jit scan top_k",
    "0.11.1": "custom_vjp_call reduce_max reduce_min",
    "0.12.0": "erfc",
    "0.12.1": f"{INDEXING} random_bits random_gamma random_split scatter_sub",
}

LOST_PARAMETERS = {
    "lhs_shape": release("0.4.3"),
    "rhs_shape": release("0.4.3"),
    "call_jaxpr": release("0.4.4"),
    "jvp_jaxpr_thunk": release("0.5.1"),
    "resource_env": release("0.5.3"),
    "fun_jaxpr": release("0.6.1"),
    "linear": release("0.10.0"),
    "num_carry": release("0.11.0"),
    "num_consts": release("0.11.0"),
}


def changes_of(name: str) -> list[Release]:
    return [release(version) for version, names in _NAMES.items() if name in names.split()]

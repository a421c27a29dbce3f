"""What was added to `jax.nn` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import APPROXIMATE, EXACT, NewForm
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    NewForm(
        "jax.nn.logsumexp",
        "0.4.27",
        handler="jaxcompat._backports.numpy_arguments.logsumexp",
        summary="`where` was added.",
        signs=(Passed("where"),),
        fidelity=EXACT,
    ),
    *added(
        "jax.nn",
        {
            "0.4.21": "squareplus",
            "0.4.26": "sparse_plus",
            "0.4.27": "mish sparse_sigmoid",
            "0.6.0": "identity",
            "0.7.1": "log1mexp logmeanexp",
        },
        to="jaxcompat._backports.nn",
        fidelity=EXACT,
    ),
    *added(
        "jax.nn.initializers",
        {"0.4.16": "truncated_normal"},
        to="jaxcompat._backports.nn",
        fidelity=EXACT,
    ),
    *added(
        "jax.nn",
        {"0.4.31": "dot_product_attention"},
        to="jaxcompat._backports.attention",
        fidelity=APPROXIMATE,
        difference='There is no fused kernel: `implementation="cudnn"` raises.',
    ),
    NewForm(
        "jax.nn.dot_product_attention",
        "0.4.32",
        handler="jaxcompat._backports.attention.with_later_arguments",
        summary="`query_seq_lengths` and `key_value_seq_lengths` were added.",
        signs=(
            Passed("query_seq_lengths"),
            Passed("key_value_seq_lengths"),
        ),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.nn.dot_product_attention",
        "0.4.34",
        handler="jaxcompat._backports.attention.with_later_arguments",
        summary="`local_window_size` was added.",
        signs=(Passed("local_window_size"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.nn.dot_product_attention",
        "0.8.1",
        handler="jaxcompat._backports.attention.with_later_arguments",
        summary="`return_residual` was added.",
        signs=(Passed("return_residual"),),
        fidelity=EXACT,
    ),
    *added_only(
        "jax.nn",
        {"0.5.3": "scaled_dot_general scaled_matmul", "0.6.0": "get_scaled_dot_general_config"},
        why="It needs fused kernels.",
    ),
]

"""What was added to `jax.lax` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Backport, NewForm
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    *added(
        "jax.lax",
        {
            "0.4.15": "polygamma zeta",
            "0.10.2": "mulhi",
            "0.11.2": "one_minus_square",
            "0.12.0": "polynomial",
            "0.12.1": "acospi asinpi atan2pi atanpi cospi exp2m1 fmuladd log2p1 sinpi tanpi",
        },
        to="jaxcompat._backports.elementwise",
        fidelity=EXACT,
    ),
    Backport(
        "jax.lax.fma",
        "0.12.1",
        "jaxcompat._backports.elementwise.fmuladd",
        fidelity=APPROXIMATE,
        difference="The product may be rounded before the sum.",
    ),
    *added(
        "jax.lax",
        {"0.4.15": "exp2", "0.7.2": "empty", "0.9.0": "tile", "0.10.1": "stack", "0.11.2": "log2"},
        to="jax.numpy",
        fidelity=EXACT,
    ),
    Backport("jax.lax.stage", "0.10.1", "jax.numpy.asarray", fidelity=EXACT),
    *added(
        "jax.lax",
        {
            "0.4.29": "ragged_dot",
            "0.4.35": "scatter_sub",
            "0.4.38": "split",
            "0.5.1": (
                "reduce_and reduce_max reduce_min reduce_or reduce_prod reduce_sum reduce_xor"
            ),
            "0.6.0": "shape_as_value",
            "0.10.0": "broadcast_like",
            "0.10.1": "unstack",
        },
        to="jaxcompat._backports.lax",
        fidelity=EXACT,
    ),
    *added(
        "jax.lax",
        {"0.4.21": "platform_dependent"},
        to="jaxcompat._backports.lax",
        fidelity=APPROXIMATE,
        difference="The branch is that of the default backend, chosen while tracing.",
    ),
    *added(
        "jax.lax",
        {"0.6.1": "axis_size", "0.8.2": "pcast"},
        to="jaxcompat._backports.meshes",
        fidelity=EXACT,
    ),
    *added("jax.lax", {"0.4.22": "PrecisionLike"}, to="jax._src.lax.lax", fidelity=EXACT),
    Backport("jax.lax.FftType", "0.4.35", ("jaxlib.xla_client.FftType"), fidelity=EXACT),
    Backport(
        "jax.lax.optimization_barrier",
        "0.4.32",
        "jax._src.ad_checkpoint._optimization_barrier",
        fidelity=EXACT,
    ),
    *added(
        "jax.lax.linalg",
        {"0.5.1": "cholesky_update symmetric_product"},
        to="jaxcompat._backports.linear_algebra",
        fidelity=EXACT,
    ),
    *added(
        "jax.lax.linalg",
        {"0.5.1": "lu_pivots_to_permutation_p"},
        to="jax._src.lax.linalg",
        fidelity=EXACT,
    ),
    NewForm(
        "jax.lax.map",
        "0.4.31",
        handler="jaxcompat._backports.lax.map_in_batches",
        summary="`batch_size` was added.",
        signs=(Passed("batch_size"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.lax.top_k",
        "0.8.1",
        handler="jaxcompat._backports.lax.top_k_on_axis",
        summary="`axis` was added.",
        signs=(Passed("axis"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.lax.dot",
        "0.7.1",
        handler="jaxcompat._backports.lax.dot_with_dimensions",
        summary="`dimension_numbers` was added.",
        signs=(Passed("dimension_numbers"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.lax.fori_loop",
        "0.4.22",
        dropped={"unroll": None},
        fidelity=APPROXIMATE,
        difference=("The hint is ignored, which may cost time or memory and changes no result."),
    ),
    *added_only(
        "jax.lax",
        {
            "0.4.26": "pbroadcast",
            "0.4.34": "DotAlgorithm",
            "0.4.35": "DotAlgorithmPreset",
            "0.4.38": "ragged_all_to_all",
            "0.5.0": "composite",
            "0.5.3": "RaggedDotDimensionNumbers ragged_dot_general",
            "0.7.0": "dce_sink precv psend",
            "0.7.2": "AccuracyMode Tolerance",
            "0.12.0": "psum_scatter_start",
            "0.12.2": (
                "BlockScaling StructuredSparsity TpuPipelineParams block_slice block_update "
                "dot_general_ext nd_loop"
            ),
        },
        why="It is part of the machinery of that release.",
    ),
    *added_only("jax.lax", {"0.9.1": "scaled_dot"}, why="It needs fused kernels."),
    *added_only(
        "jax.lax",
        {
            "0.4.15": "exp2_p polygamma_p zeta_p",
            "0.4.19": "eq_to_p le_to_p lt_to_p",
            "0.4.32": "optimization_barrier_p",
            "0.4.35": "scatter_sub_p",
            "0.4.36": "square_p",
            "0.4.38": "ragged_all_to_all_p split_p",
            "0.9.0": "tile_p",
            "0.10.1": "stack_p stage_p unstack_p",
            "0.10.2": "mulhi_p",
            "0.11.2": "log2_p one_minus_square_p",
            "0.12.0": "polynomial_p",
            "0.12.1": (
                "acospi_p asinpi_p atan2pi_p atanpi_p cospi_p exp2m1_p fma_p fmuladd_p "
                "log2p1_p sinpi_p tanpi_p"
            ),
        },
        why="The compiler has no such primitive.",
    ),
    *added_only(
        "jax.lax.linalg",
        {
            "0.4.35": "SvdAlgorithm",
            "0.8.0": "EigImplementation",
            "0.8.1": "EighImplementation",
            "0.10.0": "ormqr",
        },
        why="It is part of the machinery of that release.",
    ),
    *added_only(
        "jax.lax.linalg",
        {"0.5.1": "cholesky_update_p symmetric_product_p", "0.10.0": "ormqr_p"},
        why="The compiler has no such primitive.",
    ),
]

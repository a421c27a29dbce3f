"""Helpers that `xla`, `mlir`, `ad` and `batching` exposed by accident, or only briefly."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, Removed

AD = "jax.interpreters.ad"
BATCHING = "jax.interpreters.batching"
MLIR = "jax.interpreters.mlir"
XLA = "jax.interpreters.xla"

SHADOWED_BUILTINS = [
    Removed(f"{module}.{name}", release, home, since=since, fidelity=EXACT)
    for module, names, since, release in [
        (AD, "map zip", None, "0.4.3"),
        (BATCHING, "map", None, "0.4.4"),
        (BATCHING, "zip unsafe_map unsafe_zip", "0.3.24", "0.4.4"),
        (MLIR, "map zip unsafe_map unsafe_zip", "0.2.26", "0.4.4"),
        (XLA, "map zip unsafe_map unsafe_zip", None, "0.4.3"),
    ]
    for name in names.split()
    for home in [f"builtins.{name[-3:]}" if "unsafe" in name else f"jax._src.util.safe_{name}"]
]

ANNOTATIONS = [
    Removed(f"{module}.{name}", release, "typing.Any", since=since, fidelity=EXACT)
    for module, names, since, release in [
        (BATCHING, "AxesSpec BatchDim BatchDims", "0.2.10", "0.2.26"),
        (MLIR, "NameStack", "0.3.2", "0.3.25"),
        (XLA, "ArgSpec", "0.2.14", "0.2.26"),
        (XLA, "Shape", "0.3.18", "0.4.5"),
        (XLA, "SpatialSharding", "0.2.26", "0.4.5"),
    ]
    for name in names.split()
]

MOVES = [
    *moved(XLA, "partition_list", "0.4.5", "jax._src.util", since="0.2.20", fidelity=EXACT),
    *moved(
        XLA, "new_name_stack", "0.4.5", "jax._src.source_info_util", since="0.3.2", fidelity=EXACT
    ),
    *moved(
        MLIR,
        "dynamic_slice dynamic_update_slice",
        "0.4.4",
        "jax._src.interpreters.mlir",
        since="0.4.0",
        fidelity=EXACT,
    ),
    *moved(MLIR, "pad", "0.4.4", "jax._src.interpreters.mlir", since="0.4.2", fidelity=EXACT),
    Removed(
        f"{MLIR}.dense_int_array_v6",
        "0.4.29",
        "jaxcompat._legacy.primitives.hlo_helpers.dense_int_array",
        since="0.4.24",
        fidelity=EXACT,
    ),
    Removed(
        f"{MLIR}.FuncOp", "0.3.8", "jaxlib.mlir.dialects.func.FuncOp", since="0.3.5", fidelity=EXACT
    ),
    Removed(
        f"{MLIR}.FuncOpType",
        "0.3.8",
        "jaxlib.mlir.dialects.func.FuncOp",
        since="0.3.5",
        fidelity=EXACT,
    ),
    Removed(
        f"{MLIR}.token",
        "0.3.15",
        "jaxcompat._legacy.primitives.lowerings.create_token",
        since="0.3.8",
        fidelity=EXACT,
    ),
]

ONE_STEP = "It was one step of a compilation or tracing pipeline that JAX no longer has."
OMNISTAGING = "Omnistaging can no longer be turned off."
LAZY = "Arrays are no longer lazy constants."

PLACEHOLDERS = [
    *(
        entry
        for module in (AD, BATCHING, XLA)
        for entry in gone(module, "omnistaging_disabler", "0.2.12", OMNISTAGING)
    ),
    *gone(BATCHING, "batch_fun batched_traceable", "0.2.9", ONE_STEP),
    *gone(BATCHING, "batch_fun2", "0.2.12", ONE_STEP),
    *gone(BATCHING, "split_axis split_axis_rules", "0.2.7", ONE_STEP),
    *gone(BATCHING, "SPMDBatchTrace", "0.2.14", ONE_STEP, since="0.2.13"),
    *gone(MLIR, "LoweringContext", "0.2.27", ONE_STEP, since="0.2.26"),
    *gone(MLIR, "DimPolyEvaluator", "0.4.3", ONE_STEP, since="0.4.0"),
    *gone(MLIR, "DimExprEvaluator", "0.4.9", ONE_STEP, since="0.4.3"),
    *gone(MLIR, "multi_broadcast_in_dim", "0.4.4", ONE_STEP, since="0.4.0"),
    *gone(MLIR, "build_xla_computation_helper", "0.4.4", ONE_STEP, since="0.3.18"),
    *gone(
        XLA,
        "XlaCompiledComputation XlaComputation lower_xla_callable",
        "0.2.26",
        ONE_STEP,
        since="0.2.21",
    ),
    *gone(XLA, "check_arg_avals_for_call", "0.2.26", ONE_STEP, since="0.2.23"),
    *gone(XLA, "lower_jaxpr_to_xla_module", "0.3.5", ONE_STEP, since="0.2.26"),
    *gone(XLA, "check_nans", "0.2.9", ONE_STEP),
    *gone(XLA, "DeviceConstant", "0.2.11", LAZY),
    *gone(XLA, "is_device_constant", "0.2.10", LAZY),
]

ENTRIES = [*SHADOWED_BUILTINS, *ANNOTATIONS, *MOVES, *PLACEHOLDERS]

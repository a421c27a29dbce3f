"""What `jax.lib.xla_bridge` offered to translation rules."""

from functools import partial

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

BRIDGE = "jax.lib.xla_bridge"
BUILDER = "jaxcompat._legacy.xla.builder"
SHAPES = "jaxcompat._legacy.xla.shapes"
USE_MLIR = "Register a lowering with `jax.interpreters.mlir.register_lowering`."

helpers = partial(moved, BRIDGE, advice=USE_MLIR)

ENTRIES = [
    *helpers("constant register_constant_handler", "0.2.23", BUILDER, fidelity=EXACT),
    *helpers("constant_general", "0.2.21", BUILDER, since="0.2.14", fidelity=EXACT),
    *helpers(
        "make_computation_builder normalize_to_xla_dtypes parameter set_sharding with_sharding",
        "0.2.21",
        BUILDER,
        fidelity=EXACT,
    ),
    *helpers(
        "set_sharding_proto tuple_sharding_proto with_sharding_proto",
        "0.2.21",
        BUILDER,
        since="0.2.7",
        fidelity=EXACT,
    ),
    *helpers("supported_numpy_dtypes", "0.2.21", SHAPES, fidelity=EXACT),
    Removed(
        f"{BRIDGE}.dtype_to_etype",
        "0.2.21",
        f"{SHAPES}.canonical_dtype_to_etype",
        advice=USE_MLIR,
        fidelity=EXACT,
    ),
    Removed(f"{BRIDGE}.SpatialSharding", "0.2.21", "typing.Any", fidelity=EXACT),
    Removed(f"{BRIDGE}.xops", "0.2.21", f"{BUILDER}.ops", advice=USE_MLIR, fidelity=EXACT),
    Removed(
        f"{BRIDGE}.xla_client", "0.4.38", "jax.lib.xla_client", deprecated="0.4.32", fidelity=EXACT
    ),
]

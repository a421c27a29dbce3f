"""`jax.interpreters.xla`."""

from functools import partial

from jaxcompat._catalog import hints
from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Removed

XLA = "jax.interpreters.xla"
LEGACY = "jaxcompat._legacy.xla"
BUILDER = f"{LEGACY}.builder"
ARRAYS = f"{LEGACY}.device_array"
VALUES = f"{LEGACY}.values"
SHAPES = f"{LEGACY}.shapes"
AXES = f"{LEGACY}.axes"
CONVENTIONS = f"{LEGACY}.conventions"
TABLES = f"{LEGACY}.translations"
TRACED = f"{LEGACY}.traced_rules"
ARRAY_IMPL = "jaxlib.xla_client.ArrayImpl"

USE_MLIR = "Register a lowering with `jax.interpreters.mlir.register_lowering`."
USE_LOWER_FUN = "Use `jax.interpreters.mlir.lower_fun` with `mlir.register_lowering`."
USE_ARRAY = "Use `jax.Array`. In `isinstance` it also accepts tracers, which this did not."

names = partial(moved, XLA)
rules = partial(moved, XLA, advice=USE_MLIR)

MOVES = [
    *names("ShapedArray ConcreteArray", "0.4.24", "jax.core", deprecated="0.4.15", fidelity=EXACT),
    *names("abstract_token", "0.3.8", "jax._src.core", fidelity=EXACT),
    *names("Token", "0.2.26", "jax._src.core", fidelity=EXACT),
    *names("device_put_p", "0.2.26", "jax.lax", fidelity=EXACT),
    *names("array_types", "0.4.0", "jax._src.abstract_arrays", fidelity=EXACT),
    *names("apply_primitive", "0.2.26", "jax._src.dispatch", returned="0.4.3", fidelity=EXACT),
    *names("needs_check_special", "0.2.26", "jax._src.dispatch", since="0.2.11", fidelity=EXACT),
    *names("wrap_name", "0.4.3", f"{LEGACY}.metadata", fidelity=EXACT),
    *names("extend_name_stack", "0.4.5", f"{LEGACY}.metadata", fidelity=EXACT),
    Removed(f"{XLA}.FLAGS", "0.2.11", "jax.config.FLAGS", fidelity=EXACT),
    Removed(f"{XLA}.aval_to_xla_shape", "0.2.1", f"{SHAPES}.shape_of", fidelity=EXACT),
    Removed(
        f"{XLA}.xla_call",
        "0.4.7",
        "jaxcompat._legacy.tracing.calls.xla_call_p.bind",
        fidelity=EXACT,
    ),
    *names(
        "make_op_metadata",
        "0.4.5",
        f"{LEGACY}.metadata",
        since="0.2.14",
        fidelity=APPROXIMATE,
        difference="It names no source line.",
    ),
    *names("identity", "0.4.3", VALUES, fidelity=EXACT),
    *names("config core dtypes", "0.4.3", "jax", fidelity=EXACT),
    *names("ad", "0.4.3", "jax.interpreters", fidelity=EXACT),
    Removed(f"{XLA}.pe", "0.4.3", "jax.interpreters.partial_eval", fidelity=EXACT),
    Removed(f"{XLA}.MYPY", "0.4.3", "typing.TYPE_CHECKING", since="0.2.23", fidelity=EXACT),
    Removed(f"{XLA}.xb", "0.4.36", "jax.lib.xla_bridge", deprecated="0.4.31", fidelity=EXACT),
    Removed(f"{XLA}.xc", "0.4.36", "jax.lib.xla_client", deprecated="0.4.31", fidelity=EXACT),
    Removed(f"{XLA}.xe", "0.4.36", "jax.lib.xla_extension", deprecated="0.4.31", fidelity=EXACT),
    Removed(f"{XLA}.Device", "0.4.11", "jax.Device", deprecated="0.4.4", fidelity=EXACT),
    Removed(f"{XLA}.XlaShape", "0.4.5", "jaxlib.xla_client.Shape", fidelity=EXACT),
    Removed(f"{XLA}.XlaExecutable", "0.3.22", "jaxlib.xla_client.LoadedExecutable", fidelity=EXACT),
    Removed(
        f"{XLA}.XlaLoadedExecutable",
        "0.4.5",
        "jaxlib.xla_client.LoadedExecutable",
        since="0.3.22",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}.pytype_aval_mappings",
        "0.7.0",
        "jax.core.pytype_aval_mappings",
        deprecated="0.5.0",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}.xla_call_p",
        "0.4.11",
        "jaxcompat._legacy.tracing.calls.xla_call_p",
        deprecated="0.4.7",
        advice="`jit` binds `jax.extend.core.primitives.jit_p`, with its body in `jaxpr`.",
        fidelity=APPROXIMATE,
        difference="Jaxprs show it for `jit` only under `as_of`; binding it inlines the call.",
    ),
]

DEVICE_ARRAYS = [
    Removed(
        f"{XLA}.DeviceArray",
        "0.4.11",
        f"{ARRAYS}.DeviceArray",
        deprecated="0.4.4",
        advice=USE_ARRAY,
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}._DeviceArray", "0.4.9", ARRAY_IMPL, since="0.2.6", advice=USE_ARRAY, fidelity=EXACT
    ),
    Removed(
        f"{XLA}._CppDeviceArray",
        "0.4.9",
        ARRAY_IMPL,
        since="0.2.6",
        advice=USE_ARRAY,
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}.Buffer",
        "0.4.11",
        ARRAY_IMPL,
        since="0.2.19",
        deprecated="0.4.9",
        advice=USE_ARRAY,
        fidelity=EXACT,
    ),
    Removed(f"{XLA}.PyLocalBuffer", "0.2.19", ARRAY_IMPL, advice=USE_ARRAY, fidelity=EXACT),
    Removed(f"{XLA}.DeviceArrayProtocol", "0.2.26", "typing.Any", since="0.2.7", fidelity=EXACT),
    Removed(f"{XLA}.device_array", "0.4.3", "jax._src.device_array", since="0.2.7", fidelity=EXACT),
    *names(
        "make_device_array",
        "0.4.9",
        ARRAYS,
        since="0.2.6",
        advice="Use `jax.device_put`.",
        fidelity=EXACT,
    ),
    *names(
        "type_is_device_array", "0.2.26", ARRAYS, since="0.2.6", advice=USE_ARRAY, fidelity=EXACT
    ),
    *names(
        "device_array_supports_weakrefs",
        "0.2.26",
        ARRAYS,
        since="0.2.13",
        fidelity=APPROXIMATE,
        difference="It answers for the installed jaxlib.",
    ),
    *names("prefetch", "0.2.26", ARRAYS, fidelity=EXACT),
    *names("copy item", "0.2.26", ARRAYS, since="0.2.7", fidelity=EXACT),
    *gone(
        XLA,
        "DeletedBuffer deleted_buffer",
        "0.2.26",
        "An array no longer has a buffer to replace with a marker.",
        advice="Call `array.is_deleted()`.",
    ),
]

DISPATCH = [
    *names(
        "abstractify",
        "0.7.0",
        VALUES,
        deprecated="0.5.0",
        advice="Use `jax.typeof`.",
        plain="jax.typeof",
        hint=hints.CONCRETE_AVALS,
        fidelity=EXACT,
    ),
    *names(
        "canonicalize_dtype",
        "0.8.0",
        VALUES,
        deprecated="0.7.0",
        advice="Convert the value to `jax.dtypes.canonicalize_dtype(value.dtype)`.",
        fidelity=EXACT,
    ),
    *names(
        "device_put",
        "0.4.11",
        VALUES,
        deprecated="0.4.7",
        advice="Use `jax.device_put`, which gives no tuple.",
        fidelity=EXACT,
    ),
    *names("arg_spec xla_primitive_callable", "0.2.26", VALUES, fidelity=EXACT),
    *names("check_special", "0.2.26", VALUES, since="0.2.9", fidelity=EXACT),
    *names(
        "backend_compile",
        "0.4.24",
        f"{LEGACY}.computation",
        deprecated="0.4.15",
        advice="Use `jax.jit(fun).lower(*args).compile()`.",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}.compile_or_get_cached",
        "0.2.26",
        f"{LEGACY}.computation.backend_compile",
        since="0.2.18",
        fidelity=EXACT,
    ),
    *names("jaxpr_literals", "0.2.26", f"{LEGACY}.jaxprs", fidelity=EXACT),
    *names("jaxpr_collectives", "0.4.5", f"{LEGACY}.jaxprs", fidelity=EXACT),
]

BUILDING = [
    *rules("XlaOp xla_destructure", "0.4.29", BUILDER, deprecated="0.4.15", fidelity=EXACT),
    *rules("XlaBuilder", "0.4.5", BUILDER, since="0.2.23", fidelity=EXACT),
    *rules("parameter sharding_to_proto", "0.4.15", BUILDER, since="0.2.26", fidelity=EXACT),
    *rules(
        "tuple_sharding_proto with_sharding with_sharding_proto",
        "0.4.3",
        BUILDER,
        since="0.2.26",
        fidelity=EXACT,
    ),
    *rules("set_sharding set_sharding_proto", "0.3.8", BUILDER, since="0.2.26", fidelity=EXACT),
    *rules("register_constant_handler", "0.3.8", BUILDER, since="0.2.25", fidelity=EXACT),
    Removed(
        f"{XLA}.pyval_to_ir_constant",
        "0.3.8",
        f"{BUILDER}.constant",
        since="0.2.25",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}.pyval_to_ir_constants",
        "0.3.8",
        f"{BUILDER}.constant_general",
        since="0.2.25",
        fidelity=EXACT,
    ),
    Removed(f"{XLA}.XlaComputationBuilder", "0.2.23", f"{BUILDER}.XlaBuilder", fidelity=EXACT),
    Removed(f"{XLA}.xops", "0.4.3", f"{BUILDER}.ops", advice=USE_MLIR, fidelity=EXACT),
    *rules("xla_shape_handlers", "0.4.15", SHAPES, fidelity=EXACT),
    *rules("aval_to_xla_shapes", "0.4.5", SHAPES, since="0.2.1", fidelity=EXACT),
    *rules("dtype_to_primitive_type", "0.4.5", SHAPES, since="0.2.24", fidelity=EXACT),
    *rules("flatten_shape", "0.3.8", SHAPES, fidelity=EXACT),
    *names("AxisEnv axis_groups", "0.4.24", AXES, deprecated="0.4.15", fidelity=EXACT),
    *names("axis_read extend_axis_env", "0.4.5", AXES, fidelity=EXACT),
]

TRANSLATION_RULES = [
    CallForm(
        f"{XLA}.translations",
        "0.2.23",
        replace=f"{TABLES}.readable",
        summary="It could be read.",
        advice=USE_LOWER_FUN,
        fidelity=EXACT,
    ),
    *rules(
        "translations backend_specific_translations",
        "0.4.29",
        TABLES,
        deprecated="0.4.15",
        fidelity=EXACT,
    ),
    *rules(
        "register_translation",
        "0.4.29",
        TABLES,
        since="0.2.23",
        deprecated="0.4.15",
        fidelity=EXACT,
    ),
    *rules(
        "TranslationContext TranslationRule",
        "0.4.29",
        CONVENTIONS,
        since="0.2.23",
        deprecated="0.4.15",
        fidelity=EXACT,
    ),
    *rules("initial_style_translations parallel_translations", "0.2.23", TABLES, fidelity=EXACT),
    *rules("translations_with_avals", "0.2.23", TABLES, since="0.2.8", fidelity=EXACT),
    *rules("call_translations", "0.3.8", TABLES, fidelity=EXACT),
    *rules(
        "register_collective_primitive register_initial_style_primitive",
        "0.4.15",
        TABLES,
        since="0.3.7",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}._translations",
        "0.4.3",
        f"{TABLES}.context_first_translations",
        since="0.2.23",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}._backend_specific_translations",
        "0.4.3",
        f"{TABLES}.context_first_translations_by_platform",
        since="0.2.23",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}._collective_primitives",
        "0.4.3",
        f"{TABLES}.collective_primitives",
        since="0.2.23",
        fidelity=EXACT,
    ),
    Removed(
        f"{XLA}._initial_style_primitives",
        "0.4.3",
        f"{TABLES}.initial_style_primitives",
        since="0.2.23",
        fidelity=EXACT,
    ),
    *names("check_backend_matches", "0.4.15", CONVENTIONS, since="0.2.23", fidelity=EXACT),
    *names("check_backend_params", "0.2.23", CONVENTIONS, fidelity=EXACT),
    *names("lower_fun", "0.4.4", TRACED, advice=USE_LOWER_FUN, fidelity=EXACT),
    *names("lower_fun_initial_style", "0.2.23", TRACED, advice=USE_LOWER_FUN, fidelity=EXACT),
    *rules("primitive_computation", "0.2.23", TRACED, fidelity=EXACT),
    *rules("primitive_subcomputation", "0.4.5", TRACED, fidelity=EXACT),
    *rules(
        "jaxpr_subcomp add_jaxvals_translation_rule zeros_like_translation_rule",
        "0.3.8",
        TRACED,
        fidelity=EXACT,
    ),
]

NO_OUTFEED = "Outfeed is gone, and no jaxpr is rewritten for it."
NO_REPLICAS = "A jaxpr no longer says how many replicas it needs: `pmap` is built on `shard_map`."
NO_HANDLERS = "Arguments and results are no longer moved one buffer at a time by these handlers."
USE_PYTREE = "Register the type as a pytree with `jax.tree_util.register_pytree_node`."

PLACEHOLDERS = [
    *gone(
        XLA,
        "apply_outfeed_rewriter jaxpr_uses_outfeed outfeed_primitives outfeed_rewriter "
        "primitive_uses_outfeed",
        "0.2.26",
        NO_OUTFEED,
        advice="Use `jax.experimental.io_callback`.",
    ),
    *gone(
        XLA,
        "eqn_replicas initial_style_primitive_replicas jaxpr_has_pmap jaxpr_replicas",
        "0.2.26",
        NO_REPLICAS,
    ),
    *gone(
        XLA,
        "aval_to_result_handler array_result_handler device_put_handlers xla_result_handlers",
        "0.2.26",
        NO_HANDLERS,
        advice=USE_PYTREE,
    ),
    *gone(
        XLA, "token", "0.2.26", "A token now holds a buffer.", advice="Call `jax.lax.create_token`."
    ),
    *gone(
        XLA,
        "set_up_aliases",
        "0.3.8",
        "Donation is no longer set up on a builder.",
        advice="Pass `donate_argnums` to `jax.jit`.",
    ),
    *gone(
        XLA, "tracebacks", "0.4.3", "Lowering no longer records tracebacks by name.", since="0.2.14"
    ),
    *gone(
        XLA,
        "raise_not_implemented",
        "0.2.26",
        "It stood in for indexing while JAX was being imported.",
        since="0.2.7",
    ),
]

ENTRIES = [*MOVES, *DEVICE_ARRAYS, *DISPATCH, *BUILDING, *TRANSLATION_RULES, *PLACEHOLDERS]

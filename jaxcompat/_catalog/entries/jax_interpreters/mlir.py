"""`jax.interpreters.mlir`."""

from functools import partial

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult, Removed
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed

MLIR = "jax.interpreters.mlir"
PRIVATE = "jax._src.interpreters.mlir"
DIALECTS = "jaxlib.mlir.dialects"
REBUILT = "jaxcompat._legacy.primitives.lowerings"
TABLES = "jaxcompat._legacy.primitives.tables"
TO_MODULE = "jaxcompat._legacy.xla.stablehlo.to_mlir_module"

names = partial(moved, MLIR)

MOVES = [
    *names(
        "custom_call",
        "0.8.0",
        PRIVATE,
        since="0.4.15",
        deprecated="0.6.0",
        advice="Use `jax.ffi.ffi_call` with `custom_call_api_version=2`, and reverse each layout.",
        fidelity=EXACT,
    ),
    *names(
        "delegate_lowering get_constant_handler", "0.4.4", PRIVATE, since="0.3.17", fidelity=EXACT
    ),
    *names(
        "broadcast_in_dim eval_dynamic_shape reshape slice_op",
        "0.4.4",
        PRIVATE,
        since="0.4.0",
        fidelity=EXACT,
    ),
    *names("core dtypes", "0.4.4", "jax", since="0.2.26", fidelity=EXACT),
    *names("config", "0.4.4", "jax", since="0.3.7", fidelity=EXACT),
    *names(
        "flatten_ir_types flatten_ir_values unflatten_ir_values_like_types",
        None,
        PRIVATE,
        since="0.4.31",
        deprecated="0.10.2",
        advice="Flatten and unflatten with `mlir.ir_tree_registry`.",
        fidelity=EXACT,
    ),
    *names("ad xla", "0.4.4", "jax.interpreters", since="0.2.26", fidelity=EXACT),
    *names("chlo mhlo", "0.4.2", DIALECTS, since="0.2.26", fidelity=EXACT),
    Removed(
        f"{MLIR}.hlo",
        "0.6.0",
        f"{DIALECTS}.stablehlo",
        since="0.4.2",
        advice="Use `jax.extend.mlir.dialects.stablehlo`.",
        fidelity=EXACT,
    ),
    Removed(
        f"{MLIR}.func_dialect",
        "0.6.0",
        f"{DIALECTS}.func",
        since="0.3.2",
        advice="Use `jax.extend.mlir.dialects.func`.",
        fidelity=EXACT,
    ),
    Removed(
        f"{MLIR}.merge_mhlo_modules",
        "0.4.2",
        f"{MLIR}.merge_mlir_modules",
        since="0.3.8",
        fidelity=EXACT,
    ),
    Removed(f"{MLIR}.MYPY", "0.4.4", "typing.TYPE_CHECKING", since="0.2.26", fidelity=EXACT),
]

REBUILT_NAMES = [
    *names(
        "T add_jaxvals_lowering full_like_aval wrap_singleton_ir_values zeros_like_lowering",
        "0.4.4",
        REBUILT,
        since="0.2.26",
        fidelity=EXACT,
    ),
    *names(
        "flatten_lowering_ir_args",
        "0.7.0",
        REBUILT,
        since="0.2.26",
        advice="Use `mlir.flatten_ir_values`.",
        fidelity=EXACT,
    ),
    *names("ir_constants", "0.4.31", REBUILT, since="0.2.26", returned="0.10.0", fidelity=EXACT),
    *names("dense_bool_elements", "0.9.1", REBUILT, since="0.2.26", fidelity=EXACT),
    *names("dense_bool_array", "0.8.0", REBUILT, since="0.4.24", fidelity=EXACT),
    *names(
        "cache_lowering",
        "0.4.4",
        REBUILT,
        since="0.2.27",
        fidelity=APPROXIMATE,
        difference="Caching is left to JAX.",
    ),
    *names("sharded_aval", "0.4.4", REBUILT, since="0.3.2", fidelity=EXACT),
    *names("dummy_token dummy_token_type", "0.4.4", REBUILT, since="0.3.10", fidelity=EXACT),
    *names("create_token", "0.4.4", REBUILT, since="0.3.15", fidelity=EXACT),
    *names("compare_hlo max_hlo min_hlo", "0.4.4", REBUILT, since="0.4.2", fidelity=EXACT),
    *names("convert_mhlo", "0.4.2", REBUILT, since="0.2.26", fidelity=EXACT),
    Removed(
        f"{MLIR}.convert_hlo", "0.4.4", f"{REBUILT}.convert_mhlo", since="0.4.2", fidelity=EXACT
    ),
    Removed(
        f"{MLIR}.compare_mhlo", "0.4.2", f"{REBUILT}.compare_hlo", since="0.3.5", fidelity=EXACT
    ),
    Removed(f"{MLIR}.max_mhlo", "0.4.2", f"{REBUILT}.max_hlo", since="0.2.26", fidelity=EXACT),
    Removed(f"{MLIR}.min_mhlo", "0.4.2", f"{REBUILT}.min_hlo", since="0.2.26", fidelity=EXACT),
    Removed(
        f"{MLIR}.xla_computation_to_mhlo_module", "0.4.2", TO_MODULE, since="0.3.8", fidelity=EXACT
    ),
    Removed(
        f"{MLIR}.xla_computation_to_mlir_module", "0.6.0", TO_MODULE, since="0.4.2", fidelity=EXACT
    ),
    *names(
        "xla_fallback_lowering",
        "0.4.4",
        "jaxcompat._legacy.xla.translations",
        since="0.2.26",
        fidelity=EXACT,
    ),
]

CONTEXT_FIRST = "It takes the module context first."
PASS_CONTEXT = "Pass `ctx.module_context` as the first argument."

CALL_FORMS = [
    *(
        CallForm(
            f"{MLIR}.{name}",
            "0.10.1",
            since=since,
            handler=f"{REBUILT}.{handler}",
            signs=(Omitted(parameter, 1),),
            summary=CONTEXT_FIRST,
            advice=PASS_CONTEXT,
            fidelity=EXACT,
        )
        for name, since, parameter, handler in [
            ("aval_to_ir_type", "0.2.26", "aval", "ir_type_without_context"),
            ("aval_to_ir_types", "0.2.26", "aval", "ir_types_without_context"),
            ("shape_tensor", "0.3.7", "sizes", "shape_tensor_without_context"),
        ]
    ),
    *(
        entry
        for name in ("ir_constant", "ir_constants")
        for entry in (
            CallForm(
                f"{MLIR}.{name}",
                "0.4.15",
                since="0.2.26",
                handler=f"{REBUILT}.constant_with_flag",
                signs=(Passed("canonicalize_types", 1),),
                summary="`canonicalize_types` was removed.",
                fidelity=EXACT,
            ),
            OldResult(
                f"{MLIR}.{name}",
                "0.4.15",
                since="0.2.26",
                handler=f"{REBUILT}.narrowed_constant",
                signs=(Omitted("canonicalize_types", 1),),
                summary="A 64-bit NumPy value became a 32-bit constant unless x64 was enabled.",
                advice="Convert the value to the dtype that you want.",
                fidelity=EXACT,
            ),
            CallForm(
                f"{MLIR}.{name}",
                "0.7.2",
                since="0.2.26",
                handler=f"{REBUILT}.wide_number",
                summary="A Python number needs an `aval`. It used to become a 64-bit constant.",
                advice="Pass a NumPy scalar, such as `numpy.int64(n)`.",
                fidelity=EXACT,
            ),
        )
    ),
    CallForm(
        f"{MLIR}.jaxpr_subcomp",
        "0.4.0",
        since="0.3.8",
        defaults=(("dim_var_values", None, ()),),
        fidelity=EXACT,
    ),
    CallForm(
        f"{MLIR}.jaxpr_subcomp",
        "0.4.25",
        since="0.3.8",
        handler=f"{REBUILT}.subcomp_without_name_stack",
        signs=(Omitted("const_lowering"),),
        summary="It takes a name stack after the jaxpr.",
        advice="Lower `jax.extend.core.jaxpr_as_fun(jaxpr)` with `mlir.lower_fun`.",
        fidelity=EXACT,
    ),
    CallForm(
        f"{MLIR}.jaxpr_subcomp", "0.7.1", defaults=(("const_lowering", None, {}),), fidelity=EXACT
    ),
    CallForm(
        f"{MLIR}.jaxpr_subcomp",
        "0.9.1",
        defaults=(("outer_traceback", None, None),),
        fidelity=EXACT,
    ),
    CallForm(
        f"{MLIR}.emit_python_callback",
        "0.4.27",
        since="0.3.15",
        positional=(
            "ctx",
            "callback",
            "token",
            "operands",
            "operand_avals",
            "result_avals",
            "has_side_effect",
        ),
        keyword_from=6,
        fidelity=EXACT,
    ),
    CallForm(
        f"{MLIR}.emit_python_callback",
        "0.6.1",
        since="0.3.25",
        dropped={"operand_layouts": (None,), "result_layouts": (None,)},
        fidelity=EXACT,
    ),
    *(
        OldResult(
            f"{MLIR}.{name}",
            "0.7.0",
            since="0.2.26",
            replace=f"{TABLES}.{view}",
            signs=ALWAYS,
            summary="It held bare lowering rules.",
            advice="Read an entry's `rule`, and write with `mlir.register_lowering`.",
            fidelity=EXACT,
        )
        for name, view in [
            ("_lowerings", "bare_lowerings"),
            ("_platform_specific_lowerings", "bare_lowerings_by_platform"),
        ]
    ),
]

NO_PROTOS = "Shardings are no longer attached to operations as `OpSharding` protos."
USE_CONSTRAINT = "Use `jax.lax.with_sharding_constraint` or `jax.shard_map`."

PLACEHOLDERS = [
    *gone(
        MLIR,
        "set_sharding wrap_with_sharding_op",
        "0.4.4",
        NO_PROTOS,
        since="0.2.26",
        advice=USE_CONSTRAINT,
    ),
    *gone(
        MLIR,
        "wrap_with_full_to_shard_op wrap_with_shard_to_full_op",
        "0.4.4",
        NO_PROTOS,
        since="0.3.0",
        advice=USE_CONSTRAINT,
    ),
    *gone(
        MLIR,
        "receive_from_host send_to_host",
        "0.4.4",
        "They were the two halves of a callback on TPU.",
        since="0.3.15",
        advice="Use `mlir.emit_python_callback`.",
    ),
    *gone(
        MLIR, "ReplicaAxisContext", "0.10.1", "JAX no longer lowers for replicas.", since="0.3.1"
    ),
    *gone(MLIR, "dtype", "0.4.4", "It was a loop variable left in the module.", since="0.2.26"),
]

ENTRIES = [*MOVES, *REBUILT_NAMES, *CALL_FORMS, *PLACEHOLDERS]

"""What the rules of custom primitives saw of JAX's classes."""

from jaxcompat._catalog.model import Member, Patch
from jaxcompat._catalog.signs import ALWAYS, Omitted

LEGACY = "jaxcompat._legacy.primitives"
ZERO = "jaxcompat._jax.ad.Zero"
MODULE_CONTEXT = "jax.interpreters.mlir.ModuleContext"

ENTRIES = [
    Member(
        "jax.interpreters.ad.Zero.from_value",
        "0.4.34",
        classes=ZERO,
        restore=f"{LEGACY}.derivatives.from_value",
        inline="lambda cls, x: cls(jax.typeof(x).to_tangent_aval())",
        signs=ALWAYS,
        advice="Use `ad.Zero(jax.typeof(x).to_tangent_aval())`.",
    ),
    Member(
        "jax.interpreters.ad.Zero.from_primal_value",
        "0.9.1",
        since="0.4.34",
        classes=ZERO,
        restore=f"{LEGACY}.derivatives.from_primal_value",
        inline="lambda cls, x: cls(jax.typeof(x).to_tangent_aval())",
        signs=ALWAYS,
        advice="Use `ad.Zero(jax.typeof(x).to_tangent_aval())`.",
    ),
    Member(
        "jax.interpreters.mlir.ModuleContext.platform",
        "0.4.20",
        since="0.2.27",
        classes=MODULE_CONTEXT,
        restore=f"{LEGACY}.lowerings.platform",
        advice="Use `platforms`, or register the lowering once for each platform.",
    ),
    Member(
        "jax.interpreters.mlir.ModuleContext.axis_env",
        "0.10.1",
        since="0.2.27",
        classes=MODULE_CONTEXT,
        restore=f"{LEGACY}.lowerings.axis_env",
        advice="Read the mesh of `axis_context`.",
    ),
    Member(
        "jax.interpreters.xla.Backend.compile",
        "0.4.13",
        classes="jaxlib.xla_client.Client",
        handler="jaxcompat._legacy.xla.computation.compile_without_devices",
        summary="By this release it no longer took an `XlaComputation`; later it needs devices.",
        advice="Use `jax.jit(fun).lower(*args).compile()`.",
    ),
    Member(
        "jax.extend.linear_util.WrappedFun.__init__",
        "0.4.36",
        classes="jaxcompat._jax.linear_util.WrappedFun",
        handler=f"{LEGACY}.wrapped_functions.new_from_transforms",
        summary="It also takes the function with its transformations applied.",
        advice="Start from `wrap_init`, and apply each transformation to the result.",
        signs=(Omitted("debug_info", 6),),
    ),
    Member(
        "jax.core.Primitive.bind",
        "0.4.36",
        classes="jaxcompat._jax.core.Primitive",
        handler=f"{LEGACY}.eager_bind.call_impl_in_place",
        silent=True,
        summary="With no tracer among the operands, it called the implementation in place.",
        advice="Pass every traced value as an operand, and other objects as parameters.",
    ),
    Patch(
        "jax.core.Primitive.def_abstract_eval",
        "0.11.0",
        apply=f"{LEGACY}.rule_cache.accept_old_rules",
        summary="An abstract evaluation rule can no longer call JAX's functions on arrays.",
        advice="Work out shapes and dtypes with NumPy or `jax.eval_shape`.",
    ),
    Patch(
        "jax.core.Primitive.bind",
        "0.7.0",
        apply=f"{LEGACY}.rule_cache.accept_old_rules",
        summary="Under `jit`, a primitive's parameters must be hashable.",
        advice="Pass tuples for lists and dicts, and arrays as operands.",
    ),
    Patch(
        "jax.core.Primitive.abstract_eval",
        "0.3.6",
        apply=f"{LEGACY}.abstract_eval.hide_effects_from_old_code",
        silent=True,
        summary="It returns a set of effects after the abstract value.",
        advice="Take the first element, and set it only with `def_abstract_eval`.",
    ),
    Patch(
        "jax.core.ShapedArray.at_least_vspace",
        "0.4.34",
        apply=f"{LEGACY}.aval_subclasses.bridge_subclasses",
        silent=True,
        raises_without=True,
        summary="JAX asks a subclass for `to_tangent_aval` instead.",
        advice="Rename the method.",
    ),
    Patch(
        "jax.core.ShapedArray.__init_subclass__",
        "0.10.0",
        apply=f"{LEGACY}.aval_subclasses.bridge_subclasses",
        silent=True,
        raises_without=True,
        summary="Calling a subclass of `ShapedArray` gives a plain `ShapedArray`.",
        advice="Derive from `jax.core.AbstractValue`.",
    ),
    Patch(
        "jax.ensure_compile_time_eval",
        "0.4.36",
        apply=f"{LEGACY}.constant_folding.stop_folding_in_lowerings",
        summary="Inside it, `jax_debug_nans` reports the NaN constants of JAX's own lowerings.",
        advice="Turn the flag off around it with `jax.debug_nans(False)`.",
    ),
]

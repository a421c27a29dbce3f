"""Functions and classes that left the top level."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed"
_FLAGS = "jaxcompat._legacy.config.removed_flags"
_STORES_INTERMEDIATES = "Gradients come from ordinary differentiation, so no memory is saved."

ENTRIES = [
    Removed("jax.tree_map", "0.6.0", "jax.tree_util.tree_map", deprecated="0.4.26", fidelity=EXACT),
    Removed(
        "jax.tree_multimap", "0.3.16", "jax.tree_util.tree_map", deprecated="0.3.5", fidelity=EXACT
    ),
    *moved(
        "jax",
        "tree_flatten tree_leaves tree_structure tree_transpose tree_unflatten treedef_is_leaf",
        "0.6.0",
        "jax.tree_util",
        deprecated="0.4.14",
        fidelity=EXACT,
    ),
    Removed("jax.partial", "0.2.21", "functools.partial", fidelity=EXACT),
    Removed("jax.curry", "0.4.14", "jax._src.util.curry", deprecated="0.4.8", fidelity=EXACT),
    Removed(
        "jax.ShapedArray", "0.4.14", "jax.core.ShapedArray", deprecated="0.4.8", fidelity=EXACT
    ),
    Removed(
        "jax.flatten_fun_nokwargs",
        "0.4.14",
        "jax.api_util.flatten_fun_nokwargs",
        deprecated="0.4.8",
        fidelity=EXACT,
    ),
    Removed("jax.argnums_partial", "0.2.13", "jax.api_util.argnums_partial", fidelity=EXACT),
    Removed(
        "jax.clear_backends",
        "0.4.36",
        Home("jax.extend.backend.clear_backends", since="0.4.26"),
        since="0.3.15",
        deprecated="0.4.26",
        fidelity=EXACT,
    ),
    *moved("jax", "Compiled Lowered", "0.3.3", "jax.stages", since="0.2.26", fidelity=EXACT),
    Removed(
        "jax.ArrayRef",
        "0.9.0",
        Home("jax.Ref", "0.7.2"),
        since="0.7.1",
        deprecated="0.8.0",
        fidelity=EXACT,
    ),
    Removed(
        "jax.array_ref",
        "0.9.0",
        Home("jax.new_ref", "0.7.2"),
        since="0.7.1",
        deprecated="0.8.0",
        fidelity=EXACT,
    ),
    Removed("jax.get_ty", "0.5.3", Home("jax.typeof", "0.5.3"), since="0.5.1", fidelity=EXACT),
    Removed(
        "jax.enable_key_reuse_checks",
        "0.4.26",
        Home("jax.debug_key_reuse", "0.4.26"),
        since="0.4.22",
        fidelity=EXACT,
    ),
    Removed(
        "jax.spmd_mode",
        "0.6.1",
        f"{_FLAGS}.jax_spmd_mode",
        since="0.3.24",
        fidelity=APPROXIMATE,
        difference="Every mode acts as 'allow_all'.",
        advice="Remove the `with` statement.",
    ),
    Removed(
        "jax.enable_custom_vjp_by_custom_transpose",
        "0.10.0",
        f"{_FLAGS}.jax_enable_custom_vjp_by_custom_transpose",
        since="0.3.5",
        fidelity=APPROXIMATE,
        difference="It cannot be switched on: `custom_vjp` has only its usual implementation.",
        advice="Remove the `with` statement.",
    ),
    *moved(
        "jax",
        "invertible custom_ivjp",
        "0.3.6",
        f"{_LEGACY}.derivatives",
        fidelity=APPROXIMATE,
        difference=_STORES_INTERMEDIATES,
        advice="Use `jax.checkpoint` to save memory, or write the inverse in a `jax.custom_vjp`.",
    ),
    *(
        Removed(
            f"jax.{name}",
            "0.3.16",
            f"{_LEGACY}.padded_shapes.{name}",
            deprecated="0.3.15",
            fidelity=APPROXIMATE,
            difference=difference,
            advice="Pad the arrays, and mask the results with `jax.numpy.where`.",
        )
        for name, difference in [
            ("mask", "Padding holds zeros. Traced sizes cost a branch each, up to 1024."),
            ("shapecheck", "It tries two sets of sizes, where it compared polynomials."),
        ]
    ),
    Removed(
        "jax.custom_remat",
        "0.12.0",
        "jaxcompat._legacy.custom_rules.remat.custom_remat",
        since="0.11.0",
        advice="Use `defremat` of `jax.custom_vjp`.",
        fidelity=APPROXIMATE,
        difference="`f_fwd` gets no policy, and the rules also hold outside `checkpoint`. Static "
        "arguments and forward mode raise.",
    ),
]

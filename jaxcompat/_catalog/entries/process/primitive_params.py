"""The parameters and names of JAX's own primitives, which interpreters of jaxprs read."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Member, Patch

LEGACY = "jaxcompat._legacy.tracing"
EQUATION = "jaxcompat._jax.core.JaxprEqn"
CUSTOM_CALLS = tuple(f"jaxcompat._jax.primitives.Custom{k}CallPrimitive" for k in ("JVP", "VJP"))

_CHANGES = {
    "0.2.4": "`cumsum` and its kin gained `reverse`.",
    "0.2.7": "`convert_element_type` lost `old_dtype`, and `round` gained `rounding_method`.",
    "0.2.9": "`dot_general` gained `preferred_element_type`.",
    "0.2.10": "`convert_element_type` gained `weak_type`.",
    "0.2.13": "`conv_general_dilated` gained `preferred_element_type`.",
    "0.2.14": "`gather` gained `indices_are_sorted` and `unique_indices`, and `xla_call` `inline`.",
    "0.2.22": "`gather` and the scatters gained `mode`, and `gather` `fill_value`.",
    "0.3.5": "`random_gamma` gained `log_space`.",
    "0.3.10": "`xla_call` gained `keep_unused`.",
    "0.3.11": "`eigh` gained `sort_eigenvalues`.",
    "0.3.17": "The `fun_jaxpr` of `custom_jvp` became `call_jaxpr`.",
    "0.4.3": "`conv_general_dilated` lost `lhs_shape` and `rhs_shape`.",
    "0.4.5": "`custom_jvp` gained `symbolic_zeros`, and `bwd` became a plain function.",
    "0.4.9": "`custom_vjp` gained `symbolic_zeros`, and the thunks of custom rules take flags.",
    "0.4.14": "The `count` of `random_split` became `shape`.",
    "0.4.20": "`eigh` gained `subset_by_index`.",
    "0.4.24": "`reduce` lost `consts`, and its jaxpr is closed.",
    "0.4.25": "`svd` gained `subset_by_index`.",
    "0.4.26": "`scan` gained `_split_transpose`, and `all_to_all` gained `tiled`.",
    "0.4.27": "`pjit` gained `in_layouts` and `out_layouts`.",
    "0.4.31": "`cond` lost `linear`, and `convert_element_type` gained `sharding`.",
    "0.4.35": "`dot_general` gained `out_type`, `iota` `sharding`, and `svd` `algorithm`.",
    "0.4.36": "`broadcast_in_dim` and `reshape` gained `sharding`, `eig` `use_magma`, and `pjit` "
    "compiler options.",
    "0.5.0": "The `out_type` of `dot_general` became `out_sharding`, and `qr` gained `pivoting`.",
    "0.5.1": "`jvp_jaxpr_thunk` became `jvp_jaxpr_fun`, and `qr` gained `use_magma`.",
    "0.5.3": "`pjit` lost `resource_env`, and gained `ctx_mesh`.",
    "0.6.0": "`sin`, `exp` and the other transcendental primitives gained `accuracy`, and "
    "`debug_callback` `partitioned`.",
    "0.6.1": "The `fun_jaxpr` of `custom_vjp` became `call_jaxpr`.",
    "0.6.2": "The forward jaxpr of `custom_vjp` leaves out the residuals that are inputs.",
    "0.7.1": "The `ctx_mesh` of `jit` is an empty mesh where it was `None`.",
    "0.7.2": "`conv_general_dilated` gained `out_sharding`.",
    "0.8.0": "`reduce_sum` gained `out_sharding`, and `eig` has `implementation` for `use_magma`.",
    "0.8.1": "`top_k` gained `axis`, and `eigh` gained `algorithm`.",
    "0.10.0": "`mul` gained `out_dtype`, and `scan` lost `linear` and `_split_transpose`.",
    "0.10.1": "`eig` gained `enable_eigvec_derivs`.",
    "0.11.0": "`scan` lost `num_consts` and `num_carry`, `top_k` gained `is_stable`, and the "
    "`inline` of `jit` is always true.",
    "0.11.1": "`reduce_max` and `reduce_min` gained `out_sharding`, and `bwd` also returns logs.",
    "0.12.0": "`erfc` gained `accuracy`.",
    "0.12.1": "`gather`, the scatters and the random primitives gained `out_sharding`.",
}
_ADDITIONS = {
    "0.3.0": "`select_n` took the place of `select`, with its cases the other way round.",
    "0.4.36": "`square` took the place of `integer_pow`.",
    "0.4.38": "`split` took the place of several `slice` equations.",
    "0.8.0": "The equation for `pmap` is inside one for `jit`.",
    "0.9.0": "`tile` took the place of `broadcast_in_dim` and `reshape`.",
    "0.10.1": "`stack` and `unstack` took the place of `concatenate` and `slice`.",
    "0.11.2": "`log2` and `one_minus_square` took the place of plain arithmetic.",
}

ENTRIES = [
    *(
        Member(
            "jax.core.Jaxpr.eqns",
            release,
            classes=(
                "jaxcompat._jax.core.Jaxpr",
                Home("jaxcompat._jax.core.ClosedJaxpr", until="0.11.0"),
            ),
            getter=f"{LEGACY}.newer_primitives.before_{release.replace('.', '_')}",
            silent=True,
            summary=summary,
            fidelity=APPROXIMATE,
            difference="The equations compute the same, and need not be the old ones one for one",
        )
        for release, summary in _ADDITIONS.items()
    ),
    *(
        Member(
            "jax.core.JaxprEqn.params",
            release,
            classes=EQUATION,
            getter=f"{LEGACY}.params.before_{release.replace('.', '_')}",
            silent=True,
            summary=summary,
            fidelity=EXACT,
        )
        for release, summary in _CHANGES.items()
    ),
    Patch(
        "jax.core.Primitive.bind",
        "0.2.4",
        apply=f"{LEGACY}.params.accept_old_params",
        classes="jaxcompat._jax.core.Primitive",
        handler=f"{LEGACY}.params.bind_with_old_params",
        summary="JAX's own primitives need parameters that they did not have, or reject old ones.",
        advice="Call the function in `jax.lax`, or pass on an equation's `params` as they are.",
        fidelity=EXACT,
    ),
    *(
        Member(
            f"jax.core.JaxprEqn.{name}",
            "0.4.4",
            classes=EQUATION,
            getter=f"{LEGACY}.calls.{name}_before_pjit",
            silent=True,
            summary="An equation for `jit` was an `xla_call`, with its body in `call_jaxpr`.",
            advice="Look for `jax.extend.core.primitives.jit_p`, with its body in `jaxpr`.",
            fidelity=APPROXIMATE,
            difference="Arrays that the function closes over are literals in its body",
        )
        for name in ("primitive", "params")
    ),
    *(
        Member(
            f"jax.core.JaxprEqn.{name}",
            "0.8.0",
            classes=EQUATION,
            getter=f"{LEGACY}.pmap_equations.{name}_before_shard_map",
            silent=True,
            summary="An equation for `pmap` was an `xla_pmap`, and is a `shard_map` in a `jit`.",
            fidelity=APPROXIMATE,
            difference="Its `name` is lost, and `grad` or `vmap` leaves it a `shard_map`",
        )
        for name in ("primitive", "params")
    ),
    Member(
        "jax.core.JaxprEqn.params",
        "0.11.0",
        classes=EQUATION,
        getter=f"{LEGACY}.params.with_open_jaxprs",
        silent=True,
        summary="The jaxprs of `checkpoint`, `reduce_window` and the scatters count as closed.",
        fidelity=EXACT,
    ),
    *(
        Member(
            "jax.core.JaxprEqn.primitive",
            release,
            classes=EQUATION,
            getter=f"{LEGACY}.staged_calls.primitive_before_custom_{kind}_call",
            silent=True,
            summary=f"An equation for `custom_{kind}` was a `custom_{kind}_call_jaxpr`.",
            advice=f"Look for `custom_{kind}_call_p`, and bind it through `get_bind_params`.",
            fidelity=EXACT,
        )
        for kind, release in [("jvp", "0.3.17"), ("vjp", "0.6.1")]
    ),
    *(
        Member(
            f"jax.core.JaxprEqn.{name}",
            "0.3.16",
            classes=EQUATION,
            getter=f"{LEGACY}.staged_calls.{name}_before_remat2",
            silent=True,
            summary="An equation for `checkpoint` was a `remat_call`, with a `call_jaxpr`.",
            advice="Look for `jax.extend.core.primitives.remat_p`, with its body in `jaxpr`.",
            fidelity=APPROXIMATE,
            difference="`concrete` is always false, and `jax.ad_checkpoint` gives one too",
        )
        for name in ("primitive", "params")
    ),
    Member(
        "jax.core.Primitive.get_bind_params",
        "0.4.5",
        classes=CUSTOM_CALLS,
        handler=f"{LEGACY}.staged_calls.bind_params_of_any_release",
        summary="The equations of custom rules have other parameters.",
        fidelity=EXACT,
    ),
    Member(
        "jax.core.Primitive.bind",
        "0.3.17",
        classes=CUSTOM_CALLS,
        handler=f"{LEGACY}.staged_calls.bind_with_equations_params",
        summary="The equation of a custom rule cannot be bound with its own parameters.",
        advice="Pass them through `get_bind_params`.",
        fidelity=EXACT,
    ),
    Patch(
        "jax.core.Primitive.name",
        "0.7.0",
        apply=f"{LEGACY}.jit_name.name_jit_for_its_reader",
        silent=True,
        summary='The primitive behind `jit` is named "jit", and was named "pjit".',
        advice="Compare `eqn.primitive` with `jax.extend.core.primitives.jit_p`.",
        fidelity=EXACT,
        places="primitives",
    ),
]

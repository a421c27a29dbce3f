"""The parameters and names of JAX's own primitives, which interpreters of jaxprs read."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Member, Patch

LEGACY = "jaxcompat._legacy.tracing"
EQUATION = "jaxcompat._jax.core.JaxprEqn"

_CHANGES = {
    "0.4.26": "`scan` gained `_split_transpose`.",
    "0.4.27": "`pjit` gained `in_layouts` and `out_layouts`.",
    "0.4.31": "`cond` lost `linear`, and `convert_element_type` gained `sharding`.",
    "0.4.35": "`dot_general` gained `out_type`, and `iota` gained `sharding`.",
    "0.4.36": "`broadcast_in_dim` and `reshape` gained `sharding`, and `pjit` compiler options.",
    "0.5.0": "The `out_type` of `dot_general` became `out_sharding`.",
    "0.5.3": "`pjit` lost `resource_env`, and gained `ctx_mesh`.",
    "0.6.0": "`sin`, `exp` and the other transcendental primitives gained `accuracy`.",
    "0.7.2": "`conv_general_dilated` gained `out_sharding`.",
    "0.8.0": "`reduce_sum` gained `out_sharding`.",
    "0.8.1": "`top_k` gained `axis`.",
    "0.10.0": "`mul` gained `out_dtype`, and `scan` lost `linear` and `_split_transpose`.",
    "0.11.0": "`scan` lost `num_consts` and `num_carry`, and `top_k` gained `is_stable`.",
    "0.11.1": "`reduce_max` and `reduce_min` gained `out_sharding`.",
    "0.12.0": "`erfc` gained `accuracy`.",
    "0.12.1": "`gather` and the scatters gained `out_sharding`.",
}
_ADDITIONS = {
    "0.4.36": "`square` took the place of `integer_pow`.",
    "0.4.38": "`split` took the place of several `slice` equations.",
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
        "0.4.26",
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
            difference="A jitted function that closes over arrays keeps today's equation",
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
            difference="The `jit` stays, and so does a `shard_map` that `grad` or `vmap` reshaped",
        )
        for name in ("primitive", "params")
    ),
    Patch(
        "jax.core.Primitive.name",
        "0.7.0",
        apply=f"{LEGACY}.jit_name.name_jit_for_its_reader",
        silent=True,
        summary='The primitive behind `jit` is named "jit", and was named "pjit".',
        advice="Compare `eqn.primitive` with `jax.extend.core.primitives.jit_p`.",
        fidelity=EXACT,
    ),
]

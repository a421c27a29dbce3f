"""Experiments that JAX ended. A few have a simple stand-in; the others are placeholders."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, PLACEHOLDER, Removed

_LEGACY = "jaxcompat._legacy.removed.experimental"
_CACHE = "jax.experimental.compilation_cache"
_NO_BOXES = "JAX no longer tracks the types of mutable values that change during tracing."
_NO_HINTS = "JAX no longer emits these scheduling hints."
_OWN_CACHE = "JAX's compilation cache has another layout and another interface."


def _ended(name: str, since: str | None, release: str, why: str, advice: str) -> Removed:
    return Removed(
        f"jax.experimental.{name}",
        release,
        since=since,
        module=True,
        fidelity=PLACEHOLDER,
        difference=why,
        advice=advice,
    )


ENTRIES = [
    Removed("jax.experimental.custom_dce", "0.10.0", since="0.5.1", module=True, fidelity=EXACT),
    *moved(
        "jax.experimental.custom_dce",
        "custom_dce custom_dce_p",
        "0.10.0",
        "jaxcompat._legacy.custom_rules.dce",
        since="0.5.1",
        fidelity=APPROXIMATE,
        difference="Its equation has other parameters, and keeps the operands that it stops using.",
        advice="Remove the decorator.",
    ),
    *(
        Removed(
            f"jax.experimental.{name}",
            "0.8.2",
            "jaxcompat._legacy.removed.derivatives.saved_input_vjp",
            since="0.6.0",
            advice="Use `jax.vjp`.",
            fidelity=APPROXIMATE,
            difference="The pullback runs the function again, so there are no residuals for "
            "`allow_unused` and `allow_opaque` to check.",
        )
        for name in ("saved_input_vjp", "si_vjp")
    ),
    *gone(
        "jax.experimental.mesh_utils",
        "logger",
        "0.4.32",
        "The module logs nothing.",
        since="0.3.24",
    ),
    *gone("jax.experimental", "cur_qdd", "0.11.1", _NO_BOXES, since="0.8.1"),
    *gone("jax.experimental.hijax", "AvalQDD MutableHiType", "0.11.1", _NO_BOXES, since="0.8.1"),
    *gone("jax.experimental.hijax", "AvalMutableQDD", "0.11.1", _NO_BOXES, since="0.9.0"),
    *moved(
        "jax.experimental.hijax",
        "HiPrimitive",
        "0.11.2",
        "jaxcompat._legacy.primitives.high_level",
        since="0.8.1",
        advice="Subclass `jax.experimental.hijax.HiPrim`, which has other methods.",
        fidelity=APPROXIMATE,
        difference="Its values cannot have types that change during tracing.",
    ),
    *moved(
        "jax.experimental.ode",
        "error_ratio",
        "0.2.26",
        _LEGACY,
        advice="Use the square of `jax.experimental.ode.mean_error_ratio`.",
        fidelity=EXACT,
    ),
    *gone(
        "jax.experimental.ode",
        "ravel_first_arg_",
        "0.11.1",
        "It was a step of `ravel_first_arg`, which no longer has steps.",
        advice="Use `jax.experimental.ode.ravel_first_arg`.",
    ),
    *(
        entry
        for name, since in [("attr_get", "0.7.2"), ("dce_jaxpr_xla_metadata_rule", "0.8.1")]
        for entry in gone(
            "jax.experimental.scheduling_groups",
            name,
            "0.11.0",
            "It was a rule of a primitive that is now private, and takes other arguments.",
            since=since,
        )
    ),
    *gone(
        f"{_CACHE}.compilation_cache",
        "get_cache_key get_executable put_executable",
        "0.4.9",
        _OWN_CACHE,
        since="0.2.18",
    ),
    *gone(
        f"{_CACHE}.compilation_cache",
        "extra_flag_prefixes_to_include_in_cache_key",
        "0.4.9",
        _OWN_CACHE,
        since="0.2.26",
    ),
    *(
        _ended(name, since, release, _OWN_CACHE, "Set the flag `jax_compilation_cache_dir`.")
        for name, since, release in [
            ("compilation_cache.file_system_cache", "0.2.18", "0.3.14"),
            ("compilation_cache.gfile_cache", "0.3.14", "0.4.9"),
        ]
    ),
    _ended(
        "attrs",
        "0.4.24",
        "0.7.0",
        "Tracing no longer follows the attributes of objects.",
        "Keep the state in a `jax.new_ref`.",
    ),
    _ended(
        "control_deps",
        "0.10.2",
        "0.11.1",
        _NO_HINTS,
        "Order the operations with `jax.lax.optimization_barrier`.",
    ),
    *gone("jax.experimental.overlap", "control_dep schedule", "0.12.0", _NO_HINTS, since="0.11.1"),
    _ended("general_map", None, "0.2.7", "It was a first draft of `xmap`.", "Use `jax.shard_map`."),
    _ended("djax", "0.2.10", "0.3.6", "JAX has no dynamic shapes.", "Pad to a fixed shape."),
    _ended(
        "doubledouble",
        None,
        "0.2.13",
        "It needed a rule for each primitive.",
        "Set the flag `jax_enable_x64`.",
    ),
    _ended(
        "vectorize",
        None,
        "0.2.6",
        "Its successor takes its arguments in another order, and no `axis`.",
        "Use `jax.numpy.vectorize(f, signature=...)`.",
    ),
]

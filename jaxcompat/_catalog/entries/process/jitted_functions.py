"""What calling, wrapping and differentiating a function did."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Patch

_JITTED = "jaxcompat._legacy.jitted_functions"

ENTRIES = [
    Patch(
        "jax.errors.JaxRuntimeError",
        "0.7.2",
        since="0.3.17",
        apply=f"{_JITTED}.raise_runtime_errors_from_callbacks",
        silent=True,
        raises_without=True,
        summary="Once a jitted function has run, a callback that fails raises `ValueError`. It "
        "raised `JaxRuntimeError`, which is a `RuntimeError`.",
        advice="Catch `ValueError` as well.",
        fidelity=EXACT,
        places="errors_of_callbacks",
    ),
    Patch(
        "jax.jit.__wrapped__",
        "0.6.0",
        since="0.2.22",
        apply=f"{_JITTED}.keep_stages_on_the_instance",
        silent=True,
        raises_without=True,
        summary="`functools.wraps` no longer copies `lower`, `trace` and `eval_shape` from a "
        "jitted function.",
        advice="Apply `jax.jit` last, or use `wrapper.__wrapped__.lower`.",
        fidelity=EXACT,
        places="stages_of_wrappers",
    ),
    Patch(
        "jax.stages.Compiled.__call__",
        "0.8.0",
        since="0.2.25",
        apply=f"{_JITTED}.call_compiled_with_jit_disabled",
        silent=True,
        raises_without=True,
        summary="A `pmap` that was compiled ahead of time cannot be called with `jit` disabled.",
        advice="Call it inside `jax.disable_jit(False)`.",
        fidelity=EXACT,
        places="compiling_without_jit",
    ),
    Patch(
        "jax.custom_jvp.closure",
        "0.4.4",
        apply="jaxcompat._legacy.closed_over_rules.differentiate_while_tracing",
        silent=True,
        raises_without=True,
        summary="Under `grad` of `jit`, the rules of `custom_jvp` and `custom_vjp` cannot use "
        "traced values from their closure or from `nondiff_argnums`.",
        advice="Pass such values as ordinary arguments, and ignore their tangents.",
        fidelity=APPROXIMATE,
        difference="That one call runs without its `jit`. It still raises before JAX 0.9.2, and "
        "inside another `jit` it may before 0.12.2.",
        places="rules_inside_functions",
    ),
    Patch(
        "jax.vjp.primals",
        "0.8.0",
        apply="jaxcompat._legacy.old_results.pullbacks.keep_numpy_primals",
        silent=True,
        summary="`grad` and `vjp` round a NumPy float64 argument to float32 before custom rules "
        "see it, or it is passed through.",
        advice="Turn `jax_enable_x64` on where that precision matters.",
        fidelity=EXACT,
        places="doubles_in_custom_rules",
    ),
    Patch(
        "jax.lax.rng_bit_generator",
        "0.4.26",
        since="0.2.22",
        apply="jaxcompat._legacy.samplers.batched_bits.draw_for_each_key",
        silent=True,
        summary="Under `vmap`, `rng_bit_generator` and the `rbg` keys draw all their bits from the "
        "first key. Each key used to draw its own.",
        advice="Loop over the keys with `jax.lax.map`.",
        fidelity=APPROXIMATE,
        difference="The bits are XLA's, which may differ between its releases and platforms",
        places="rbg_keys",
    ),
]

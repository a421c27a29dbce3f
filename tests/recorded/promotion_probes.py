"""Promotion before any array was weakly typed."""

from probe import written_for


@written_for("0.2.9")
def results_of_python_numbers_widen_narrow_arrays():
    import operator

    import jax
    import jax.numpy as jnp

    counts, narrow = jnp.arange(1, 3), jnp.ones(2, "float16")
    unary = (
        "abs absolute arccos arcsin arctan array asarray ceil cos cosh exp expm1 floor log log10 "
        "log1p log2 negative reciprocal sign sin sinh sqrt square tan tanh"
    )
    binary = (
        "add arctan2 copysign divide dot float_power floor_divide fmod hypot logaddexp maximum "
        "minimum mod multiply outer power remainder subtract true_divide"
    )
    operators = [
        getattr(operator, name)
        for name in ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow"]
    ]
    results = [
        *(getattr(jnp, name)(0.5) for name in unary.split()),
        *(getattr(jnp, name)(3.0, 2.0) for name in binary.split()),
        *(each(counts, 2.0) for each in operators),
        *(each(2.0, counts) for each in operators),
        jnp.full(2, 0.1),
        jnp.broadcast_to(0.1, (2,)),
        jnp.where(counts > 1, 0.1, 0.0),
        jnp.clip(counts, 0.0, 1.5),
    ]
    traced = jax.jit(lambda step: (step * narrow, (step * 0.1) * narrow))(2.0)
    return [(result * narrow).astype("float32").sum() for result in results], [
        str(each.dtype) for each in (*(result * narrow for result in results), *traced)
    ]

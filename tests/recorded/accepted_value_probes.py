"""Values that functions and transformations took, and now refuse."""

from probe import written_for


@written_for("0.4.13")
def objects_that_convert_to_arrays():
    import types

    import jax
    import jax.numpy as jnp

    class Variable:
        def __jax_array__(self):
            return jnp.arange(3.0)

    look_alike = types.SimpleNamespace(shape=(2,), dtype=jnp.dtype("float32"))
    try:
        jax.jit(jnp.sin)("text")
    except TypeError:
        return (
            jax.jit(lambda x: x + 1)(Variable()),
            jnp.sin(Variable()),
            jax.lax.neg(Variable()),
            jax.device_put(Variable()),
            jax.eval_shape(jnp.sin, look_alike).shape,
        )
    return "text was accepted"


@written_for("0.2.20")
def floats_as_sizes_and_axes():
    import jax
    import jax.numpy as jnp

    x = jnp.array([0, 2, 1])
    return (
        jnp.indices((2.0, 1.0)),
        jnp.split(x, 3, 0.0),
        jnp.ravel_multi_index((x, x), (3.0, 3.0)),
        jax.lax.top_k(x, 2.0),
    )


@written_for("0.3.15")
def arrays_as_initial_values():
    import jax.numpy as jnp

    x, initial = jnp.array([[1.0, 5.0], [2.0, 3.0]]), jnp.array([4.0, 2.0])
    reductions = jnp.sum, jnp.prod, jnp.max, jnp.min
    masked = jnp.max(x, 0, initial=initial, where=x < 3)
    return [reduce(x, 0, initial=initial) for reduce in reductions], masked


@written_for("0.2.20")
def initializer_with_positional_dtype():
    import jax
    import jax.numpy as jnp

    init = jax.nn.initializers.variance_scaling(1.0, "fan_in", "uniform", -2, -1, jnp.float16)
    return str(jax.eval_shape(lambda key: init(key, (2, 2)), jax.random.PRNGKey(0)).dtype)


@written_for("0.3.15")
def swish_of_integers():
    import jax
    import jax.numpy as jnp

    return jax.nn.swish(jnp.arange(3))


@written_for("0.4.13")
def keyword_in_both_spellings():
    import jax.numpy as jnp

    return jnp.quantile(jnp.arange(4.0), 0.4, method="lower", interpolation=None)


@written_for("0.2.20")
def sparse_matrices_as_buffers():
    import jax.numpy as jnp
    from jax.experimental import sparse

    dense = jnp.array([[0.0, 2.0], [3.0, 0.0]])
    rows, blocks = sparse.csr_fromdense(dense, nse=2), sparse.bcoo_fromdense(dense, nse=2)
    product = sparse.csr_matvec(*rows, dense[0], shape=(2, 2))
    return rows, product, sparse.bcoo_todense(*blocks, shape=(2, 2))

"""Derivatives through scalar indices that lie outside the array."""

from probe import written_for


def derivatives():
    import jax
    import jax.numpy as jnp
    import numpy as np

    table, every = jnp.arange(6.0).reshape(2, 3), slice(None)
    indices = [1, -2, 2, -3, np.int32(5), jnp.array(5), jnp.array(-1), (1, 9), (every, -9)]
    indices += [(..., 3), (None, 5), (5, slice(0, 2)), (..., None, jnp.array(7))]
    indices += [(jnp.array(7), slice(0, 3, 2))]
    traced = jax.vmap(jax.grad(lambda x, i: x[i, 0]), (None, 0))(table, jnp.array([1, 5, -5]))
    return traced, [
        (jax.grad(lambda x, i=i: x[i].sum())(table), jax.jvp(lambda x, i=i: x[i], [table], [table]))
        for i in indices
    ]


@written_for("0.3.15")
def no_scalar_index_outside_has_a_gradient():
    return derivatives()


@written_for("0.6.2")
def an_integer_index_outside_has_no_gradient():
    return derivatives()

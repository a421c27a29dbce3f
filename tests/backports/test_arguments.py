"""Edges of the backports. On a JAX that has the name, these hold JAX's own to the same answers."""

import numpy as np
import pytest

import jaxcompat as jax
import jaxcompat.numpy as jnp

X = np.arange(6, dtype="float32").reshape(2, 3)
QUERY = np.ones((1, 2, 3, 4), "float32")


@pytest.mark.parametrize(
    "call",
    [
        lambda: jax.lax.split(X, (1, 2)),
        lambda: jnp.linalg.cross(X.T, X.T),
        lambda: jnp.linalg.outer(X, X),
        lambda: jax.nn.dot_product_attention(QUERY, QUERY, QUERY, mask=np.ones((1, 1, 2, 2))),
        lambda: jax.nn.dot_product_attention(QUERY, QUERY[:, :, :2], QUERY[:, :, :2]),
    ],
    ids=["split", "cross", "outer", "mask", "heads"],
)
def test_shapes_and_types_that_do_not_fit_are_refused(call):
    with pytest.raises((ValueError, TypeError)):
        call()


@pytest.mark.parametrize("batch_size", [None, 2, 3, 4, 9])
def test_any_batch_size_gives_the_same_map(batch_size):
    doubled = jax.lax.map(lambda x: 2 * x, X.ravel(), batch_size=batch_size)
    np.testing.assert_array_equal(doubled, 2 * X.ravel())


def test_calls_without_the_newer_arguments_are_jaxs_own():
    np.testing.assert_array_equal(jax.lax.map(jnp.sum, X), [3, 12])
    np.testing.assert_array_equal(jax.lax.top_k(X, 1)[0], [[2], [5]])
    np.testing.assert_array_equal(jax.lax.dot(X, X.T), X @ X.T)
    np.testing.assert_array_equal(jax.lax.dot(X, X.T, dimension_numbers=None), X @ X.T)
    np.testing.assert_array_equal(jnp.dot(X, X.T, preferred_element_type=None), X @ X.T)
    np.testing.assert_array_equal(jnp.sort(-X), np.sort(-X))
    np.testing.assert_array_equal(jnp.argsort(-X), np.argsort(-X))
    np.testing.assert_allclose(jnp.var(X), X.var(), rtol=1e-6)

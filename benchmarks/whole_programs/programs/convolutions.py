# ruff: noqa: ANN001, ANN201
# mypy: allow-untyped-defs
"""Trains a small convolutional network with Adam."""

import jax
import jax.numpy as jnp

WRITTEN_FOR = "0.3.15"
LAYOUT = ("NHWC", "HWIO", "NHWC")


def loss(weights, images, labels):
    for kernel in weights[:-1]:
        images = jax.lax.conv_general_dilated(images, kernel, (2, 2), "SAME", None, None, LAYOUT)
        images = jax.nn.relu(images - images.mean((0, 1, 2)))
    scores = jax.nn.log_softmax(images.reshape(len(images), -1) @ weights[-1])
    return -jnp.take_along_axis(scores, labels[:, None], 1).mean()


@jax.jit
def step(state, images, labels):
    weights, means, squares = state
    value, gradients = jax.value_and_grad(loss)(weights, images, labels)
    each = jax.tree_util.tree_map
    means = each(lambda m, g: 0.9 * m + 0.1 * g, means, gradients)
    squares = each(lambda s, g: 0.99 * s + 0.01 * g * g, squares, gradients)
    weights = each(lambda w, m, s: w - 1e-4 * m / (jnp.sqrt(s) + 1e-6), weights, means, squares)
    return (weights, means, squares), value


def main():
    keys = jax.random.split(jax.random.PRNGKey(2), 6)
    shapes = [(3, 3, 3, 16), (3, 3, 16, 32), (3, 3, 32, 32), (512, 10)]
    weights = [0.1 * jax.random.normal(keys[n], shape) for n, shape in enumerate(shapes)]
    zeros = [jnp.zeros_like(each) for each in weights]
    images = jax.random.uniform(keys[4], (32, 32, 32, 3))
    labels = jax.random.randint(keys[5], (32,), 0, 10)
    state = weights, zeros, zeros
    for _ in range(60):
        state, value = step(state, images, labels)
    return float(value)

# ruff: noqa: ANN001, ANN201
# mypy: allow-untyped-defs
"""Trains a two-layer classifier with momentum, and scores it after each epoch."""

import jax
import jax.numpy as jnp
import numpy as np

WRITTEN_FOR = "0.2.20"


def logits(layers, x):
    for w, b in layers[:-1]:
        x = jax.nn.relu(x @ w + b)
    return x @ layers[-1][0] + layers[-1][1]


def loss(layers, x, y):
    return -jnp.mean(jnp.sum(jax.nn.log_softmax(logits(layers, x)) * jax.nn.one_hot(y, 10), -1))


@jax.jit
def step(layers, speeds, x, y):
    gradients = jax.grad(loss)(layers, x, y)
    speeds = jax.tree_util.tree_map(lambda v, g: 0.9 * v + g, speeds, gradients)
    return jax.tree_util.tree_map(lambda p, v: p - 0.01 * v, layers, speeds), speeds


def main():
    data = np.random.RandomState(0)
    x = data.randn(4096, 256).astype("float32")
    y = (x @ data.randn(256, 10)).argmax(1)
    sizes, keys = [256, 256, 128, 10], jax.random.split(jax.random.PRNGKey(0), 3)
    layers = [
        (
            jax.random.normal(key, (sizes[n], sizes[n + 1])) / sizes[n] ** 0.5,
            jnp.zeros(sizes[n + 1]),
        )
        for n, key in enumerate(keys)
    ]
    speeds = jax.tree_util.tree_map(jnp.zeros_like, layers)
    for _ in range(10):
        for start in range(0, len(x), 128):
            layers, speeds = step(layers, speeds, x[start : start + 128], y[start : start + 128])
        score = float(loss(layers, x, y))
    return score

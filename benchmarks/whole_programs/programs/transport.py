# ruff: noqa: ANN001, ANN201, ANN202
# mypy: allow-untyped-defs
"""Moves one cloud of points towards another, along the gradient of Sinkhorn's distance."""

import jax
import jax.numpy as jnp
from jax.scipy.special import logsumexp

WRITTEN_FOR = "0.4.30"
BLUR = 0.1


def distance(source, target):
    costs = jnp.sum((source[:, None] - target[None]) ** 2, -1)

    def balance(potentials, _):
        rows = -BLUR * logsumexp((potentials[1][None] - costs) / BLUR, 1, b=1 / len(target))
        columns = -BLUR * logsumexp((rows[:, None] - costs) / BLUR, 0, b=1 / len(source))
        return (rows, columns), None

    start = jnp.zeros(len(source)), jnp.zeros(len(target))
    (rows, columns), _ = jax.lax.scan(balance, start, None, length=40)
    return rows.mean() + columns.mean()


slope = jax.jit(jax.value_and_grad(distance))


def main():
    first, second = jax.random.split(jax.random.PRNGKey(5))
    source, target = jax.random.normal(first, (128, 3)), 1 + jax.random.uniform(second, (160, 3))
    for _ in range(20):
        value, gradient = slope(source, target)
        source -= 2 * gradient
    return float(value)

# ruff: noqa: ANN001, ANN201, ANN202
# mypy: allow-untyped-defs
"""Fits the noise of a tracking model, by the gradient of a long loop over small matrices."""

import jax
import jax.numpy as jnp
from jax.scipy.linalg import cho_factor, cho_solve

WRITTEN_FOR = "0.3.15"


def surprise(log_noises, positions):
    motion, sensor = jnp.eye(4) + 0.1 * jnp.eye(4, k=2), jnp.eye(2, 4)
    drift, blur = jnp.exp(log_noises)

    def update(belief, position):
        mean = motion @ belief[0]
        spread = motion @ belief[1] @ motion.T + drift * jnp.eye(4)
        expected, error = sensor @ spread @ sensor.T + blur * jnp.eye(2), position - sensor @ mean
        factor = cho_factor(expected)
        gain = cho_solve(factor, sensor @ spread).T
        cost = jnp.log(jnp.diag(factor[0])).sum() + error @ cho_solve(factor, error) / 2
        return (mean + gain @ error, spread - gain @ expected @ gain.T), cost

    return jax.lax.scan(update, (jnp.zeros(4), jnp.eye(4)), positions)[1].mean()


slope = jax.jit(jax.value_and_grad(surprise))


def main():
    positions = jnp.cumsum(jax.random.normal(jax.random.PRNGKey(3), (2000, 2)), 0) / 10
    log_noises = jnp.zeros(2)
    for _ in range(30):
        value, gradient = slope(log_noises, positions)
        log_noises -= 0.2 * gradient
    return float(value)

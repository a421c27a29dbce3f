# ruff: noqa: ANN001, ANN201, ANN202
# mypy: allow-untyped-defs
"""Runs chains of Hamiltonian Monte Carlo on a logistic regression."""

import jax
import jax.numpy as jnp

WRITTEN_FOR = "0.4.30"


@jax.jit
def sample(keys, features, labels):
    def energy(weights):
        return jax.nn.softplus(-labels * (features @ weights)).sum() + weights @ weights / 2

    def leap(_, state):
        momentum = state[1] - 0.01 * jax.grad(energy)(state[0])
        weights = state[0] + 0.02 * momentum
        return weights, momentum - 0.01 * jax.grad(energy)(weights)

    def propose(weights, key):
        push, coin = jax.random.split(key)
        momentum = jax.random.normal(push, weights.shape)
        moved, left = jax.lax.fori_loop(0, 10, leap, (weights, momentum))
        gain = energy(weights) - energy(moved) + (momentum @ momentum - left @ left) / 2
        weights = jnp.where(jnp.log(jax.random.uniform(coin)) < gain, moved, weights)
        return weights, weights

    def chain(key):
        return jax.lax.scan(propose, jnp.zeros(features.shape[1]), jax.random.split(key, 1000))[1]

    return jax.vmap(chain)(keys)


def main():
    data, chains = jax.random.split(jax.random.PRNGKey(6))
    features = jax.random.normal(data, (200, 5))
    labels = jnp.sign(features @ jnp.arange(1.0, 6.0))
    return float(sample(jax.random.split(chains, 4), features, labels)[:, 200:].mean())

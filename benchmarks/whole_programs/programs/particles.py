# ruff: noqa: ANN001, ANN201, ANN202
# mypy: allow-untyped-defs
"""Moves soft discs in a periodic box, with forces from the gradient of their energy."""

import jax
import jax.numpy as jnp

WRITTEN_FOR = "0.4.13"
SIDE = 12.0


def energy(positions):
    offsets = jnp.mod(positions[:, None] - positions[None] + SIDE / 2, SIDE) - SIDE / 2
    distances = jnp.sqrt(jnp.sum(offsets**2, -1) + 4 * jnp.eye(len(positions)))
    return jnp.sum(jnp.where(distances < 1, (1 - distances) ** 2, 0)) / 2


@jax.jit
def advance(state):
    def move(_, state):
        velocities = 0.9 * state[1] - 0.01 * jax.grad(energy)(state[0])
        return jnp.mod(state[0] + 0.01 * velocities, SIDE), velocities

    return jax.lax.fori_loop(0, 50, move, state)


def main():
    positions = SIDE * jax.random.uniform(jax.random.PRNGKey(4), (200, 2))
    state = positions, jnp.zeros_like(positions)
    for _ in range(10):
        state = advance(state)
        left = float(energy(state[0]))
    return left

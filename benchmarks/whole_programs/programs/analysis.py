# ruff: noqa: ANN201
# mypy: allow-untyped-defs
"""A notebook's worth of calls without `jit`: whitening, k-means and a line of best fit."""

import jax
import jax.numpy as jnp

WRITTEN_FOR = "0.2.20"


def main():
    points = jax.random.normal(jax.random.PRNGKey(1), (500, 6)) * jnp.arange(1.0, 7.0)
    points = (points - points.mean(0)) / points.std(0)
    spreads, _ = jnp.linalg.eigh(jnp.cov(points.T))
    centres = points[:5]
    for _ in range(100):
        distances = jnp.sum((points[:, None] - centres[None]) ** 2, -1)
        members = jax.nn.one_hot(jnp.argmin(distances, 1), 5)
        centres = members.T @ points / jnp.maximum(members.sum(0), 1)[:, None]
    design = jnp.concatenate([jnp.ones((500, 1)), points[:, 1:]], 1)
    fit = jnp.linalg.solve(design.T @ design, design.T @ points[:, 0])
    slope = jax.grad(lambda w: jnp.mean(jnp.abs(design @ w - points[:, 0])))
    for _ in range(50):
        fit = fit - 0.01 * slope(fit)
    return float(jnp.sort(spreads)[-1] + jnp.linalg.norm(fit) + jnp.min(distances, 1).mean())

"""The answers are those of JAX 0.2.6's own optix, run on JAX 0.2.20."""

import jax
import jax.numpy as jnp
import pytest

from jaxcompat._legacy.removed import optix


def trained(optimizer):
    params = {"w": jnp.array([1.0, -2.0]), "rest": (jnp.array(0.5), None)}
    state = optimizer.init(params)
    for _ in range(4):
        updates, state = jax.jit(optimizer.update)(jax.tree_util.tree_map(jnp.sin, params), state)
        params = optix.apply_updates(params, updates)
    return [*params["w"].tolist(), float(params["rest"][0])]


OPTIMIZERS = {
    "sgd": optix.sgd(0.1, momentum=0.9),
    "nesterov": optix.sgd(0.1, momentum=0.9, nesterov=True),
    "adam": optix.adam(0.1),
    "rmsprop": optix.rmsprop(0.1),
    "centered": optix.rmsprop(0.1, centered=True),
    "chain": optix.chain(
        optix.clip(0.85),
        optix.clip_by_global_norm(1.0),
        optix.apply_every(2),
        optix.scale_by_schedule(lambda count: -0.1 * count),
    ),
}
ANSWERS = {
    "sgd": [0.312219, -1.144594, 0.124015],
    "nesterov": [0.166112, -0.844582, 0.055704],
    "adam": [0.602631, -1.599403, 0.112089],
    "rmsprop": [0.248728, -1.080248, 0.006274],
    "centered": [0.192974, -0.96859, 0.002682],
    "chain": [0.492183, -1.448365, 0.221731],
}


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_four_steps(name):
    assert trained(OPTIMIZERS[name]) == pytest.approx(ANSWERS[name], abs=1e-5)

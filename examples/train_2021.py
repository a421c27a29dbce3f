"""A small classifier, trained the way people wrote JAX in 2021 (JAX 0.2.20).

It fails at its first import of JAX on today's releases. To run it as it is:

    jaxcompat run examples/train_2021.py
"""

import jax
import jax.numpy as jnp
from jax.api import grad, jit
from jax.experimental import optimizers, stax
from jax.ops import index, index_update


def two_moons(key: jnp.DeviceArray, count: int):
    angle_key, noise_key = jax.random.split(key)
    labels = jnp.arange(count) % 2
    angles = jax.random.uniform(angle_key, (count,), maxval=jnp.pi) + jnp.pi * labels
    points = jnp.stack([jnp.cos(angles) + labels, jnp.sin(angles) + 0.5 * labels], axis=1)
    points += 0.1 * jax.random.normal(noise_key, points.shape)
    return points, index_update(jnp.zeros((count, 2)), index[jnp.arange(count), labels], 1.0)


init, predict = stax.serial(stax.Dense(16), stax.Tanh, stax.Dense(2), stax.LogSoftmax)
start, update, parameters_of = optimizers.adam(0.05)


def loss(parameters, points, targets):
    return -jnp.mean(jnp.sum(predict(parameters, points) * targets, axis=1))


@jit
def step(number, state, points, targets):
    gradients = grad(loss)(parameters_of(state), points, targets)
    gradients = jax.tree_map(lambda g: jnp.clip(g, a_min=-1.0, a_max=1.0), gradients)
    return update(number, gradients, state)


if __name__ == "__main__":
    data_key, init_key = jax.random.split(jax.random.PRNGKey(0))
    points, targets = two_moons(data_key, 128)
    state = start(init(init_key, (-1, 2))[1])
    for number in range(61):
        if number % 20 == 0:
            print(f"step {number:2}  loss {loss(parameters_of(state), points, targets):.4f}")
        state = step(number, state, points, targets)

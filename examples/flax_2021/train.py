"""Tells two rings apart, as one would have written it in September 2021."""

import jax
import jax.numpy as jnp
from flax import linen as nn
from flax import optim


class Classifier(nn.Module):
    @nn.compact
    def __call__(self, points):
        return nn.Dense(2)(nn.relu(nn.Dense(32)(points)))


def rings(key, count):
    labels = jax.ops.index_update(jnp.zeros(count, int), jax.ops.index[::2], 1)
    angle_key, noise_key = jax.random.split(key)
    angles = jax.random.uniform(angle_key, (count,), maxval=2 * jnp.pi)
    radii = 1 + labels + 0.2 * jax.random.normal(noise_key, (count,))
    return radii[:, None] * jnp.stack([jnp.cos(angles), jnp.sin(angles)], axis=1), labels


@jax.jit
def step(optimizer, points, labels):
    def loss(params):
        scores = nn.log_softmax(Classifier().apply(params, points))
        return -jnp.mean(jnp.sum(scores * jax.nn.one_hot(labels, 2), axis=1))

    value, gradient = jax.value_and_grad(loss)(optimizer.target)
    return optimizer.apply_gradient(gradient), value


data_key, model_key = jax.random.split(jax.random.PRNGKey(0))
points, labels = rings(data_key, 256)
optimizer = optim.Adam(learning_rate=0.01).create(Classifier().init(model_key, points))
for number in range(151):
    optimizer, loss = step(optimizer, points, labels)
    if number % 50 == 0:
        print(f"step {number:3}  loss {loss:.4f}")

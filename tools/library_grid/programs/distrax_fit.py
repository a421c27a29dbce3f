import pickle

import distrax
import jax
import jax.numpy as jnp
import numpy as np
import optax

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)
adam = optax.adam(0.01)


def policy(mean):
    normal = distrax.MultivariateNormalDiag(mean, jnp.ones(3))
    # A plain function makes distrax read its jaxpr, to invert it.
    return distrax.Transformed(normal, distrax.Block(distrax.Lambda(lambda z: 2 * z), 1))


@jax.jit
def step(mean, state):
    value, grads = jax.value_and_grad(lambda mean: -policy(mean).log_prob(x).mean())(mean)
    updates, state = adam.update(grads, state)
    return (optax.apply_updates(mean, updates), state), value


@jax.jit
def draw(key):
    action = distrax.Categorical(logits=x).sample(seed=key)
    return action, policy(jnp.zeros(3)).sample_and_log_prob(seed=key)[0]


trained, before = step(jnp.ones(3), adam.init(jnp.ones(3)))
assert abs(before - (0.5 * (x / 2 - 1) ** 2 + np.log(8 * np.pi) / 2).sum(1).mean()) < 1e-4
assert step(*pickle.loads(pickle.dumps(trained)))[1] == step(*trained)[1] < before
assert [each.shape for each in draw(jax.random.PRNGKey(0))] == [(4,), (3,)]

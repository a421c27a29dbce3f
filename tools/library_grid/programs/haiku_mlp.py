import pickle

import haiku as hk
import jax
import numpy as np
import optax

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)
key = jax.random.PRNGKey(0)
adam = optax.adam(0.0001)


@hk.transform_with_state
def net(x):
    x = hk.BatchNorm(True, True, 0.9)(hk.Linear(8)(x), is_training=True)
    x = hk.dropout(hk.next_rng_key(), 0.2, jax.nn.relu(x))
    core = hk.GRU(2)
    return hk.dynamic_unroll(core, x[:, None], core.initial_state(1))[0]


@jax.jit
def step(params, stats, state):
    def loss(params):
        y, changed = net.apply(params, stats, key, x)
        return ((y - 1) ** 2).mean(), changed

    (value, stats), grads = jax.value_and_grad(loss, has_aux=True)(params)
    updates, state = adam.update(grads, state)
    return (optax.apply_updates(params, updates), stats, state), value


params, stats = jax.jit(net.init)(key, x)
trained, before = step(params, stats, adam.init(params))
assert step(*pickle.loads(pickle.dumps(trained)))[1] == step(*trained)[1] < before

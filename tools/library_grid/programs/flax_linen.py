import jax
import numpy as np
import optax
from flax import linen as nn
from flax import serialization

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)
key = jax.random.PRNGKey(0)
adam = optax.adam(0.01)


class Net(nn.Module):
    @nn.compact
    def __call__(self, x):
        x = nn.BatchNorm(use_running_average=False)(nn.Dense(8)(x))
        return nn.Dense(1)(nn.Dropout(0.2)(nn.relu(x), deterministic=False))


@jax.jit
def step(params, stats, state):
    def loss(params):
        variables = {"params": params, "batch_stats": stats}
        y, changed = Net().apply(variables, x, rngs={"dropout": key}, mutable=["batch_stats"])
        return ((y - 1) ** 2).mean(), changed["batch_stats"]

    (value, stats), grads = jax.value_and_grad(loss, has_aux=True)(params)
    updates, state = adam.update(grads, state)
    return (optax.apply_updates(params, updates), stats, state), value


variables = jax.jit(Net().init)({"params": key, "dropout": key}, x)
start = variables["params"], variables["batch_stats"], adam.init(variables["params"])
trained, before = step(*start)
loaded = serialization.from_bytes(start, serialization.to_bytes(trained))
assert step(*loaded)[1] == step(*trained)[1] < before

import jax
import numpy as np
from flax import nn, optim, serialization

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)
key = jax.random.PRNGKey(0)


class Net(nn.Module):
    def apply(self, x):
        return nn.Dense(nn.dropout(nn.relu(nn.Dense(x, 8)), 0.2), 1)


@jax.jit
def step(optimizer):
    def loss(model):
        with nn.stochastic(key):
            return ((model(x) - 1) ** 2).mean()

    value, grads = jax.value_and_grad(loss)(optimizer.target)
    return optimizer.apply_gradient(grads), value


with nn.stochastic(key):
    start = optim.Adam(0.01).create(nn.Model(Net, Net.init(key, x)[1]))
trained, before = step(start)
loaded = serialization.from_bytes(start, serialization.to_bytes(trained))
assert step(loaded)[1] == step(trained)[1] < before

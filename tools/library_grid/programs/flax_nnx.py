import inspect
import pickle

import numpy as np
import optax
from flax import nnx

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)


class Model(nnx.Module):
    def __init__(self, rngs):
        self.linear, self.dropout = nnx.Linear(3, 1, rngs=rngs), nnx.Dropout(0.2, rngs=rngs)

    def __call__(self, x):
        return self.linear(self.dropout(x))


def error(model):
    return ((model(x) - 5) ** 2).mean()


@nnx.jit
def train(model, optimizer):
    grads = nnx.grad(error)(model)
    takes_model = "model" in inspect.signature(optimizer.update).parameters
    optimizer.update(*((model, grads) if takes_model else (grads,)))


model, other = Model(nnx.Rngs(0)), Model(nnx.Rngs(1))
train(model, nnx.Optimizer(model, optax.sgd(0.1), wrt=nnx.Param))
nnx.update(other, pickle.loads(pickle.dumps(nnx.state(model, nnx.Param))))
untrained = Model(nnx.Rngs(0))
for each in (model, other, untrained):
    each.eval()
assert error(other) == error(model) < error(untrained)

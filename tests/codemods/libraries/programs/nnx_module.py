# jax 0.6.2, flax 0.10.6
import jax.numpy as jnp
import optax
from flax import nnx


class Block(nnx.Module):
    def __init__(self, rngs):
        init = nnx.with_partitioning(nnx.initializers.lecun_normal(), (None, "model"))
        self.pair = nnx.Linear(2, 2, kernel_init=init, rngs=rngs), nnx.relu

    def __call__(self, x):
        return self.pair[1](self.pair[0](x))


class Net(nnx.Module):
    def __init__(self, rngs):
        self.sizes = [2, 2]
        self.blocks = [Block(rngs) for _ in self.sizes]
        self.more = []
        self.more.append(nnx.Linear(2, 2, rngs=rngs))
        self.head = None
        if self.sizes:
            self.head = nnx.Linear(2, 1, rngs=rngs)

    def __call__(self, x):
        for layer in self.more + self.blocks:
            x = x + layer(x)
        return self.head(x)


@nnx.jit
def step(optimizer):
    loss, grads = nnx.value_and_grad(lambda m: jnp.sum(m(jnp.eye(2)) ** 2))(optimizer.model)
    optimizer.update(grads)
    return loss


optimizer = nnx.Optimizer(Net(nnx.Rngs(0)), optax.adam(0.1), nnx.Param)
print(*(step(optimizer) for _ in range(3)))

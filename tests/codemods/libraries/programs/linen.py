# jax 0.4.13, flax 0.6.10
import os

import jax
import jax.numpy as jnp
from flax import linen as nn
from flax.training import checkpoints


class Net(nn.Module):
    size: int

    @nn.compact
    def __call__(self, x):
        key = jax.random.PRNGKey(1)
        carry = nn.LSTMCell.initialize_carry(key, x.shape[:1], self.size)
        axes = {"variable_broadcast": "params", "split_rngs": {"params": False}}
        scanned = nn.scan(nn.LSTMCell, in_axes=1, out_axes=1, **axes)
        _, x = scanned()(carry, x)
        x = nn.MultiHeadDotProductAttention(1)(x, x, nn.make_causal_mask(x[..., 0]), True)
        cell = nn.GRUCell()
        hidden = cell.initialize_carry(key, (len(x),), self.size, nn.initializers.normal())
        hidden, y = cell(hidden, x[:, 0])
        hidden, y = nn.GRUCell()(hidden, y)
        return nn.BatchNorm(use_running_average=False)(nn.RNN(nn.GRUCell(), cell_size=2)(y[:, None]))


x = jnp.linspace(-3, 3, 12).reshape(3, 2, 2)
variables = Net(2).init(jax.random.PRNGKey(0), x)
state, params = variables.pop("params")
print(*sorted(state), *sorted(params.unfreeze()))
y, _ = Net(2).apply(state.copy({"params": params}), x, mutable=["batch_stats"])
print(*y.ravel())
print(os.path.isfile(checkpoints.save_checkpoint("saved", params, 1)))

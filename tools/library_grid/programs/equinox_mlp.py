import pickle

import equinox as eqx
import jax
import numpy as np
import optax

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)
key = jax.random.PRNGKey(0)
adam = optax.adam(0.01)


class Net(eqx.Module):
    mlp: eqx.nn.MLP
    dropout: eqx.nn.Dropout

    def __init__(self, key):
        self.mlp, self.dropout = eqx.nn.MLP(3, 1, 8, 1, key=key), eqx.nn.Dropout(0.2)

    def __call__(self, x):
        return jax.vmap(self.mlp)(self.dropout(x, key=key))


@eqx.filter_jit
def step(net, state):
    value, grads = eqx.filter_value_and_grad(lambda net: ((net(x) - 1) ** 2).mean())(net)
    updates, state = adam.update(grads, state)
    return eqx.apply_updates(net, updates), state, value


net = Net(key)
trained, state, before = step(net, adam.init(eqx.filter(net, eqx.is_array)))
if hasattr(eqx, "tree_serialise_leaves"):
    eqx.tree_serialise_leaves("net.eqx", trained)
    loaded = eqx.tree_deserialise_leaves("net.eqx", net)
else:
    arrays, rest = eqx.partition(trained, eqx.is_array)
    leaves, structure = jax.tree_util.tree_flatten(arrays)
    leaves = jax.device_put(pickle.loads(pickle.dumps(leaves)))
    loaded = eqx.combine(jax.tree_util.tree_unflatten(structure, leaves), rest)
assert step(loaded, state)[2] == step(trained, state)[2] < before

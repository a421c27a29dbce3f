import functools
import pickle

import equinox as eqx
import jax
import numpy as np
import optax

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)
key = jax.random.PRNGKey(0)
sgd = optax.sgd(0.01)


@functools.partial(eqx.jitf, filter_fn=eqx.is_inexact_array)
@functools.partial(eqx.value_and_grad_f, filter_fn=eqx.is_inexact_array)
def loss(net):
    return ((jax.vmap(net)(eqx.nn.Dropout(0.2)(x, key=key)) - 1) ** 2).mean()


net = eqx.nn.Linear(3, 1, key=key)
before, grads = loss(net)
trained = eqx.apply_updates(net, sgd.update(grads, sgd.init(net))[0])
loaded = jax.device_put(pickle.loads(pickle.dumps(trained)))
assert loss(loaded)[0] == loss(trained)[0] < before

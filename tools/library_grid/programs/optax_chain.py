import pickle

import jax
import numpy as np
import optax

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)
schedule = optax.polynomial_schedule(-0.1, -0.01, 1, 10)
chain = optax.chain(
    optax.clip_by_global_norm(1.0),
    optax.add_noise(1e-8, 0.5, 0),
    optax.scale_by_adam(),
    optax.scale_by_schedule(schedule),
)


@jax.jit
def step(params, state):
    value, grads = jax.value_and_grad(lambda p: ((x @ p["w"] + p["b"] - 1) ** 2).mean())(params)
    updates, state = chain.update(grads, state, params)
    return (optax.apply_updates(params, updates), state), value


params = {"w": np.zeros(3, "float32"), "b": np.zeros((), "float32")}
trained, before = step(params, chain.init(params))
# Adam's first step is as long as the rate.
assert abs(trained[0]["b"] - 0.1) < 1e-4
assert step(*pickle.loads(pickle.dumps(trained)))[1] == step(*trained)[1] < before

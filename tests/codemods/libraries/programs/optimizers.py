# jax 0.3.15, flax 0.5.3
import flax
import jax
import jax.numpy as jnp
from flax import optim, serialization

start = {"w": jnp.array([1.0, -2.0]), "b": jnp.zeros(1)}


def loss(params):
    return jnp.sum(jnp.sin(params["w"] + params["b"])) / 100


@jax.jit
def step(optimizer: optim.Optimizer, rate):
    return optimizer.apply_gradient(jax.grad(loss)(optimizer.target), learning_rate=rate)


for rule in (
    optim.GradientDescent(),
    optim.Momentum(0.1, 0.8, 0.1, nesterov=True),
    flax.optim.Adam(0.1, 0.8, eps=1e-3, weight_decay=0.1),
    optim.AdaBelief(eps=1e-6, weight_decay=0.1),
    optim.Adadelta(weight_decay=0.1),
    optim.RMSProp(eps=1e-3),
    optim.RMSProp(centered=True),
):
    optimizer = rule.create(start)
    for rate in (0.3, 0.1, 0.2):
        optimizer = step(optimizer, rate)
    optimizer = serialization.from_bytes(optimizer, serialization.to_bytes(optimizer))
    optimizer = optimizer.restore_state(optimizer.state_dict())
    print(int(optimizer.state.step), *optimizer.target["w"], *optimizer.target["b"])
print(rule.hyper_params.beta2)

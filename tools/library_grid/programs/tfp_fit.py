import pickle

import jax
import jax.numpy as jnp
import numpy as np
from tensorflow_probability.substrates import jax as tfp

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3) / 2
tfd = tfp.distributions


def policy(mean):
    normal = tfd.MultivariateNormalDiag(mean, jnp.ones(3))
    return tfd.TransformedDistribution(normal, tfp.bijectors.Tanh())


@jax.jit
def step(mean):
    value, grads = jax.value_and_grad(lambda mean: -policy(mean).log_prob(x).mean())(mean)
    return mean - 0.1 * grads, value


@jax.jit
def draw(key):
    action = tfd.Categorical(logits=x).sample(seed=key)
    return action, policy(jnp.zeros(3)).sample(seed=key), tfd.Gamma(2.0, 1.0).sample(seed=key)


trained, before = step(jnp.ones(3))
terms = 0.5 * (np.arctanh(x) - 1) ** 2 + np.log(2 * np.pi) / 2 + np.log(1 - x**2)
assert abs(before - terms.sum(1).mean()) < 1e-4
assert step(pickle.loads(pickle.dumps(trained)))[1] == step(trained)[1] < before
assert [each.shape for each in draw(jax.random.PRNGKey(0))] == [(4,), (3,), ()]

"""For each library, a program that every release since 2020 could run in its day."""

_START = """
import pickle
import jax, jax.numpy as jnp
key, x = jax.random.PRNGKey(0), jnp.linspace(0., 1., 12).reshape(4, 3)
tree_map = getattr(jax.tree_util, "tree_multimap", jax.tree_util.tree_map)
"""
_DESCEND = """
step = jax.jit(lambda w: tree_map(lambda a, g: a - 0.01 * g, w, jax.grad(loss)(w)))
trained = step(step(weights))
assert loss(trained) < loss(weights)
assert loss(reloaded(trained)) == loss(trained)
"""
_PICKLED = "reloaded = lambda w: pickle.loads(pickle.dumps(w))\n"

_FLAX = """
import flax, flax.linen as nn
class Net(nn.Module):
    @nn.compact
    def __call__(self, x):
        x = nn.LayerNorm()(nn.relu(nn.Dense(8)(x)))
        return nn.Dense(1)(nn.Dropout(0.2)(x, deterministic=False))
weights = Net().init({"params": key, "dropout": key}, x)
loss = lambda w: jnp.mean((Net().apply(w, x, rngs={"dropout": key}) - 1) ** 2)
reloaded = lambda w: flax.serialization.from_bytes(weights, flax.serialization.to_bytes(w))
"""
_HAIKU = """
import haiku as hk
net = hk.transform(lambda x: hk.Linear(1)(hk.dropout(hk.next_rng_key(), 0.2, hk.nets.MLP([8])(x))))
weights = net.init(key, x)
loss = lambda w: jnp.mean((net.apply(w, key, x) - 1) ** 2)
"""
_EQUINOX = """
import equinox as eqx
net = eqx.nn.MLP(3, 1, 8, 1, key=key)
weights, rest = eqx.partition(net, eqx.is_array)
def loss(w):
    dropped = eqx.nn.Dropout(0.2)(x, key=key)
    return jnp.mean((jax.vmap(eqx.combine(w, rest))(dropped) - 1) ** 2)
assert eqx.filter_jit(eqx.filter_value_and_grad(loss))(weights)[0] > 0
reloaded = lambda w: tree_map(lambda a: pickle.loads(pickle.dumps(a)), w)
"""
_OPTAX = """
import optax
weights, loss = {"w": jnp.zeros(3)}, lambda w: jnp.mean((x @ w["w"] - 1) ** 2)
adam = optax.chain(optax.clip_by_global_norm(1.), optax.adam(0.1))
@jax.jit
def step(w, state):
    updates, state = adam.update(jax.grad(loss)(w), state, w)
    return optax.apply_updates(w, updates), state
trained, _ = step(*pickle.loads(pickle.dumps(step(weights, adam.init(weights)))))
assert loss(trained) < loss(weights)
"""
_CHEX = """
import chex
@chex.dataclass
class Weights:
    w: jnp.ndarray
weights = Weights(w=jnp.zeros(3))
def loss(w):
    chex.assert_shape(w.w, (3,))
    return jnp.mean((x @ w.w - 1) ** 2)
"""
_DISTRIBUTIONS = """
weights = {"mean": jnp.zeros(3)}
loss = lambda w: -d.MultivariateNormalDiag(w["mean"], jnp.ones(3)).log_prob(x).mean()
assert d.Categorical(logits=x).sample(seed=key).shape == (4,)
assert jnp.isfinite(jax.jit(lambda k: d.Normal(0., 1.).sample(seed=k))(key))
"""
_TFP = """
from tensorflow_probability.substrates.jax import distributions as d
assert d.Gamma(2., 1.).sample(seed=key) > 0
"""
_NUMPYRO = """
import numpyro, numpyro.distributions as d
from numpyro.infer import MCMC, NUTS
def model():
    numpyro.sample("x", d.Normal(numpyro.sample("mean", d.Normal(0., 5.)), 0.1), obs=x)
mcmc = MCMC(NUTS(model), num_warmup=50, num_samples=50, progress_bar=False)
mcmc.run(key)
assert abs(mcmc.get_samples()["mean"].mean() - 0.5) < 0.1
"""

ON_JAX = {
    "flax": _START + _FLAX + _DESCEND,
    "dm-haiku": _START + _HAIKU + _PICKLED + _DESCEND,
    "optax": _START + _OPTAX,
    "equinox": _START + _EQUINOX + _DESCEND,
    "chex": _START + _CHEX + _PICKLED + _DESCEND,
    "distrax": _START + "import distrax as d" + _DISTRIBUTIONS + _PICKLED + _DESCEND,
    "numpyro": _START + _NUMPYRO,
    "tensorflow-probability": _START + _TFP + _DISTRIBUTIONS + _PICKLED + _DESCEND,
}
FIRST_WITH_THE_API = {"flax": "0.3", "equinox": "0.1", "tensorflow-probability": "0.12"}

BESIDE = {
    "gym": """
import gym
env = gym.make("CartPole-v1")
env.reset()
assert env.step(env.action_space.sample())[1] == 1
""",
    "wandb": """
import wandb
run = wandb.init(mode="offline", config={"rate": 0.1})
wandb.log({"loss": 1.0})
run.finish()
""",
    "imageio": """
import imageio, numpy as np
frame = np.arange(192, dtype=np.uint8).reshape(8, 8, 3)
imageio.imwrite("a.png", frame)
imageio.mimsave("a.gif", [frame, frame // 2])
assert (imageio.imread("a.png") == frame).all()
""",
    "matplotlib": """
import jax.numpy as jnp, matplotlib.pyplot as plt
plt.plot(jnp.arange(3))
plt.imshow(jnp.eye(3))
plt.savefig("a.png")
""",
    "transformers": """
import flax, jax.numpy as jnp
from transformers import BertConfig, FlaxBertModel
sizes = dict(hidden_size=8, num_hidden_layers=1, num_attention_heads=2, intermediate_size=8)
assert FlaxBertModel(BertConfig(**sizes))(jnp.ones((1, 4), int))[0].shape == (1, 4, 8)
""",
    "dm-control": """
from dm_control import suite
env = suite.load("cartpole", "balance")
env.reset()
assert env.step([0.]).reward > 0
""",
    "hydra-core": """
import hydra, pathlib
pathlib.Path("config.yaml").write_text("rate: 0.1")
@hydra.main(config_path=".", config_name="config")
def main(config):
    assert config.rate == 0.1
main()
""",
    "tensorflow-datasets": """
import tensorflow as tf, tensorflow_datasets as tfds
batches = tfds.as_numpy(tf.data.Dataset.range(4).batch(2))
assert [each.tolist() for each in batches] == [[0, 1], [2, 3]]
""",
}
FIRST_WITH_THE_API |= {"transformers": "4.6", "dm-control": "1", "hydra-core": "1", "wandb": "0.10"}
LAST_WITH_THE_API = {"transformers": "5"}

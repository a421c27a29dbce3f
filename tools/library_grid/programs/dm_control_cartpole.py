import jax.numpy as jnp
import numpy as np
from dm_control import suite

env = suite.load("cartpole", "balance", task_kwargs={"random": 0})
position = env.reset().observation["position"]
assert 0.9 < env.step(np.asarray(jnp.tanh(position[:1]))).reward <= 1

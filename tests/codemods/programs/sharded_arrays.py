# written for jax 0.3.15
import jax
import jax.numpy as jnp
from jax.interpreters.pxla import ShardedDeviceArray


def is_sharded(x):
    return isinstance(x, ShardedDeviceArray)


row = jnp.ones(1)
print(is_sharded(jax.pmap(abs)(row)), is_sharded(row), is_sharded(1), jax.jit(is_sharded)(row))

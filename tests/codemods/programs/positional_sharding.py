# written for jax 0.4.13
import os

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"

import jax
import jax.numpy as jnp
from jax.sharding import PositionalSharding


def show(sharding: PositionalSharding):
    placed = jax.device_put(jnp.arange(16).reshape(4, 4), sharding)
    shards = sorted(placed.addressable_shards, key=lambda shard: shard.device.id)
    print(sharding.shape, [shard.data.ravel().tolist() for shard in shards])
    return placed


line = PositionalSharding(jax.devices())
square = line.reshape(2, 2)
rows, left, right = show(line.reshape(4, 1)), show(square.replicate(1)), show(square.replicate(0))
show(square)
show(square.replicate())
print(jax.jit(lambda a, b, c: a @ b + c)(left, right, rows).sum())

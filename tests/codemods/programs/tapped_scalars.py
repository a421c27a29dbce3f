# written for jax 0.4.13
import jax.numpy as jnp
from jax.experimental import host_callback as hcb

totals = {"loss": 0}


def record(pair, transforms):
    loss, row = pair
    totals["loss"] += loss
    print((loss * 2).dtype, (pair[0] / 3).dtype, (loss * loss).dtype, (row - 1).dtype)


hcb.id_tap(record, (jnp.float32(0.1), jnp.ones(2)))
hcb.id_tap(lambda n, _: print((n - 0.5).dtype, (1 + n).dtype, n.dtype), jnp.int32(3))
hcb.barrier_wait()
print(totals["loss"].dtype, float(totals["loss"]))

# written for jax 0.4.13
import jax
import jax.numpy as jnp
from jax.experimental import host_callback as hcb


def log(value, transforms, device):
    print(type(value).__name__, value, transforms, device.id)


def step(total, x):
    total = jax.lax.cond(
        x > 0,
        lambda: hcb.id_tap(log, jnp.array([x]), result=total, tap_with_device=True),
        lambda: total,
    )
    return total + hcb.id_print(x * 2, what="double", at="step"), x


def doubled(x):
    return hcb.call(Host().double, x, result_shape=x)


class Host:
    def double(self, x):
        return 2 * x


total, _ = jax.lax.scan(step, 0, jnp.arange(2))
hcb.barrier_wait()
print(total, jax.jit(doubled)(jnp.ones(2)), jax.vmap(abs)(jnp.ones(1)))

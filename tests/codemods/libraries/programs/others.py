# jax 0.3.15, optax 0.1.3, chex 0.1.4, haiku 0.0.7
import chex
import haiku as hk
import jax
import jax.numpy as jnp
import optax

w = jnp.array([1.0, -2.0])
decay = optax.maybe_update(optax.additive_weight_decay(0.1), lambda count: count % 2 == 0)
tx = optax.chain(decay, optax.rmsprop(0.1, 0.9, 1e-8, 0.0, True, 0.5))
state = tx.init(w)
for _ in range(3):
    grads = jax.grad(lambda v: optax.huber_loss(v, 0 * v, 0.5).sum())(w)
    updates, state = tx.update(grads, state, w)
    w = optax.apply_updates(w, updates)
chex.assert_tree_all_close([w, None], [w, None], ignore_nones=True)
net = hk.transform(lambda x: hk.DepthwiseConv2D(1, 2, 1, "VALID")(x))
x = jnp.ones((1, 2, 2, 1))
print(*w, *net.apply(net.init(jax.random.PRNGKey(0), x), None, x).ravel())

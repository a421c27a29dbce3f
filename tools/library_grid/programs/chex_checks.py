import pickle
import unittest

import chex
import jax
import jax.numpy as jnp
import numpy as np
from absl import flags

x = np.linspace(-1, 1, 12, dtype="float32").reshape(4, 3)


@chex.dataclass
class Weights:
    w: chex.Array


def step(weights):
    chex.assert_shape(weights.w, (3,))
    chex.assert_type(weights.w, float)
    value, grads = jax.value_and_grad(lambda p: ((x @ p.w - x[:, 0]) ** 2).mean())(weights)
    return Weights(w=weights.w - 0.1 * grads.w), value


class Training(chex.TestCase):
    @chex.variants(with_jit=True, without_jit=True, with_device=True, with_pmap=True)
    def test_the_loss_falls(self):
        trained, before = self.variant(step)(Weights(w=jnp.zeros(3)))
        loaded = Weights(w=pickle.loads(pickle.dumps(trained.w)))
        assert step(loaded)[1] == step(trained)[1] < before


with chex.fake_jit():
    assert jax.jit(lambda value: float(value))(2.0) == 2
flags.FLAGS.mark_as_parsed()
result = unittest.main(exit=False).result
assert result.wasSuccessful() and result.testsRun == 4

import contextlib

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from jaxcompat._jax import versions
from jaxcompat._legacy import host_callback as hcb

pytestmark = pytest.mark.skipif(not versions.at_least("0.4.35"), reason="JAX's own is used")


def tapped(function, *args):
    seen = []
    result = function(lambda x: hcb.id_tap(lambda value, _: seen.append(value.tolist()), x), *args)
    hcb.barrier_wait()
    return result, seen


def test_a_sharded_value_is_tapped_whole_and_once():
    rows = NamedSharding(Mesh(np.array(jax.devices()), ("i",)), PartitionSpec("i"))
    x = jax.device_put(jnp.arange(4), rows)
    _, seen = tapped(lambda tap: jax.jit(lambda x: tap(tap(x) * 2))(x))
    assert seen == [[0, 1, 2, 3], [0, 2, 4, 6]]


def test_a_tap_works_under_remat_and_in_a_batched_loop():
    def run(tap):
        gradient = jax.grad(jax.checkpoint(lambda x: jnp.sin(tap(x))))(0.0)
        loop = jax.vmap(lambda n: jax.lax.while_loop(lambda i: i < n, lambda i: tap(i) + 1, 0))
        return gradient, loop(jnp.array([1, 2])).tolist()

    results, seen = tapped(run)
    assert results == (1, [1, 2])
    assert seen[0] == 0
    assert seen[-2:] == [[0, 0], [1, 1]]


@pytest.mark.parametrize("wrong", [np.ones(2, "f"), np.int32(1), (1.0,)])
def test_a_call_must_return_what_it_promised(wrong):
    with pytest.raises(TypeError, match="should have returned"):
        hcb.call(lambda _: wrong, 0.0, result_shape=0.0)


@pytest.mark.parametrize("transform", [jax.grad, jax.vmap])
def test_a_call_cannot_be_transformed(transform):
    def total(x):
        return hcb.call(np.sum, x, result_shape=0.0)

    with pytest.raises(NotImplementedError, match="only for id_tap"):
        transform(total)(jnp.ones(2))


def test_a_failed_tap_raises_and_later_taps_work():
    inverse = jax.jit(lambda x: hcb.id_tap(lambda value, _: 1 / int(value), x))
    with pytest.raises(Exception, match="division by zero"):
        inverse(0)
        hcb.barrier_wait()
    with contextlib.suppress(hcb.CallbackException):
        hcb.barrier_wait()
    assert inverse(2) == 2
    hcb.barrier_wait()

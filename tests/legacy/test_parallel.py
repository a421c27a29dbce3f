"""What the recorded answers cannot show: the mirror, code of no stated age, and the limits."""

import pickle

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

import jaxcompat as mirror
from jaxcompat._jax import versions
from jaxcompat._legacy.parallel.positional_sharding import PositionalSharding, _mesh_and_spec
from jaxcompat._legacy.parallel.xmap import xmap
from jaxcompat.v0_4_30 import pmap as old_pmap

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def test_pmap_takes_committed_arguments_without_a_date():
    x = jax.device_put(jnp.arange(2.0), jax.devices()[3])
    total = mirror.pmap(lambda v: jax.lax.psum(v, "i"), "i", global_arg_shapes=None)
    assert total(x).tolist() == [1, 1]
    assert total(x).addressable_data(0).shape == jax.pmap(abs)(np.ones(2)).addressable_data(0).shape


def test_only_the_old_pmaps_own_results_behave_the_old_way():
    x = np.ones((2, 3))
    before = jax.pmap(jnp.sin)(x)
    expected = before.addressable_data(0).shape, before[1].sharding
    old = old_pmap(jnp.sin)(x)
    assert old.addressable_data(0).shape == (3,)
    assert old[1].devices() == {jax.devices()[1]}
    after = jax.pmap(jnp.sin)(x)
    assert (after.addressable_data(0).shape, after[1].sharding) == expected


def test_the_old_pmap_lowers_donates_and_binds():
    class Model:
        step = old_pmap(lambda self, x: x + 1, static_broadcasted_argnums=0, donate_argnums=1)

    x = old_pmap(jnp.sin)(np.zeros((2, 3), "f"))
    assert "sine" in old_pmap(jnp.sin).lower(x).as_text()
    result = Model().step(x)
    assert pickle.loads(pickle.dumps(result)).tolist() == [[1] * 3] * 2
    assert x.is_deleted()


@pytest.mark.parametrize("arguments", [(1.0,), (np.ones(2), np.ones(3)), (np.ones(5),)])
def test_the_old_pmap_refuses_what_it_cannot_map(arguments):
    with pytest.raises((ValueError, IndexError)):
        old_pmap(lambda *xs: sum(xs))(*arguments)


@pytest.mark.skipif(not versions.at_least("0.4.38"), reason="`scan` had no rule of replication")
def test_shard_map_scans_from_a_constant_without_a_date():
    from jaxcompat.experimental.shard_map import shard_map

    def running_sums(x):
        return jax.lax.scan(lambda total, v: (total + v,) * 2, jnp.zeros(()), x)[1]

    mesh = Mesh(np.array(jax.devices()[:2]), ("i",))
    sums = jax.jit(shard_map(running_sums, mesh, P("i"), P("i")))
    assert sums(jnp.arange(4.0)).tolist() == [0, 1, 2, 5]


def test_xmap_spreads_results_over_its_resources():
    double = xmap(lambda x: 2 * x, ["i", ...], {1: "i"}, axis_resources={"i": "x"})
    with Mesh(np.array(jax.devices()), ("x",)):
        assert double(np.ones((8, 3))).addressable_data(0).shape == (3, 2)


def test_xmap_has_the_true_gradient_through_psum():
    total = xmap(lambda w, x: jax.lax.psum(w * x, "i"), ([...], ["i"]), [...])
    assert jax.grad(total)(2.0, jnp.arange(4.0)) == 6


@pytest.mark.parametrize(
    ("in_axes", "out_axes", "message"),
    [(["i", "i"], ["i"], "twice"), (["i"], ["j"], "lack"), (["i"], (), "must return")],
)
def test_xmap_refuses_impossible_axes(in_axes, out_axes, message):
    with pytest.raises(ValueError, match=message):
        xmap(abs, in_axes, out_axes)


@pytest.mark.parametrize(
    "grid",
    [
        np.arange(12).reshape(6, 2, 1),
        np.arange(12).reshape(2, 3, 2).transpose(1, 2, 0),
        np.arange(12).reshape(3, 4).T.reshape(2, 6, 1),
        np.arange(6).reshape(2, 3).T.reshape(2, 3, 1),
        np.arange(1).reshape(1, 1, 1),
    ],
)
def test_any_grid_of_devices_becomes_a_mesh(grid, monkeypatch):
    monkeypatch.setattr(f"{PositionalSharding.__module__}.Mesh", lambda *parts: parts)
    (devices, names), spec = _mesh_and_spec(tuple(range(grid.size)), grid)
    groups = [[axes] if isinstance(axes, str) else list(axes or ()) for axes in spec]
    order = [names.index(name) for group in groups for name in group]
    order += [axis for axis in range(len(names)) if axis not in order]
    assert np.sort(devices.transpose(order).reshape(grid.shape)).tolist() == grid.tolist()


@pytest.mark.skipif(not versions.at_least("0.7.0"), reason="JAX's own is used")
def test_positional_sharding_is_rebuilt_from_its_reduction():
    layout = PositionalSharding(jax.devices()).reshape(2, 2).T.replicate(0)
    rebuild, arguments = layout.__reduce__()
    assert rebuild(*arguments) == layout != layout.T


def test_the_old_pmap_is_recognised_as_one():
    assert isinstance(old_pmap(abs), mirror.lib.xla_extension.PmapFunction)


@pytest.mark.skipif(not versions.at_least("0.7.0"), reason="the mirror gives jaxlib's own module")
def test_a_jitted_function_has_its_first_class():
    assert isinstance(jax.jit(abs), mirror.lib.xla_extension.jax_jit.CompiledFunction)


def test_devices_have_a_class_for_each_platform():
    assert isinstance(jax.devices()[0], mirror.lib.xla_extension.CpuDevice)
    assert not isinstance(jax.devices()[0], mirror.lib.xla_extension.GpuDevice)


def test_the_old_pmap_can_be_faked_with_vmap(monkeypatch):
    monkeypatch.setattr(jax, "pmap", lambda fun, axis_name=None: jax.vmap(fun, axis_name=axis_name))
    doubled = mirror.v0_4_30.pmap(lambda x: 2 * x)(jnp.ones((8, 2)))
    assert doubled.addressable_data(0).shape == (8, 2)


def test_sharded_jit_cuts_by_counts():
    from jaxcompat.interpreters.sharded_jit import sharded_jit

    power = sharded_jit(lambda x, n: x**n, P(2, 1), P(1, 2), static_argnums=1)
    result = power(np.arange(4.0).reshape(2, 2), 2)
    assert result.tolist() == [[0, 1], [4, 9]]
    assert result.addressable_data(1).tolist() == [[1], [9]]


def test_a_spec_is_no_tuple_to_jax_or_to_newer_code(python):
    printed = python(
        """
        import jaxcompat

        jaxcompat.install(as_of="0.4.13", only=["old"])
        import jax, new, old

        spec = jax.sharding.PartitionSpec("x")
        print(old.is_tuple(spec), new.is_tuple(spec) == issubclass(type(spec), tuple))
        """,
        old="def is_tuple(x): return isinstance(x, tuple)",
        new="def is_tuple(x): return isinstance(x, tuple)",
    )
    assert printed == "True True\n"


def test_a_permutation_over_devices_never_went_backwards():
    from jaxcompat.v0_2_20 import lax

    def shift(x):
        return lax.ppermute(x, "i", [(0, 1), (1, 2), (2, 0)])

    x = jnp.array([[1.0, 2.0, 4.0]])
    assert old_pmap(jax.vmap(shift), "i")(x.T).tolist() == [[4], [1], [2]]
    assert old_pmap(old_pmap(shift, "i"), "j")(x).tolist() == [[4, 1, 2]]
    assert old_pmap(jax.vmap(shift, axis_name="i"), "j")(x).tolist() == [[2, 4, 1]]

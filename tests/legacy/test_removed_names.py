"""Restored names, in what recorded answers cannot show: errors, and releases too old to run."""

import warnings

import numpy as np
import pytest

import jaxcompat as jax
from jaxcompat._jax import versions
from jaxcompat._legacy.removed import util as rewritten
from jaxcompat._runtime.placeholders import UnavailableError


def test_split_dict_refuses_to_lose_a_key():
    with pytest.raises(AssertionError):
        rewritten.split_dict({"a": 1, "b": 2}, ["a"])


def test_merge_refuses_lists_of_other_lengths():
    _, _, merge = rewritten.split_merge(bool, [0, 1, 2])
    with pytest.raises(ValueError, match="shorter"):
        merge([1], [0])


def test_helpers_of_the_first_util_module():
    items = [1]
    assert jax.util.unzip4([]) == ((), (), (), ())
    assert jax.util.unzip4([(1, 2, 3, 4), (5, 6, 7, 8)]) == ((1, 5), (2, 6), (3, 7), (4, 8))
    assert {jax.util.WrapHashably(items)} == {jax.util.WrapHashably(items)}
    assert jax.util.WrapHashably(items) != jax.util.WrapHashably([1])
    assert jax.util.extend_name_stack("jit(f)/", "g") == "jit(f)/g/"


def test_a_masking_rule_can_be_registered_but_masking_raises():
    from jaxcompat.interpreters import masking

    masking.defvectorized(jax.lax.sin_p)
    masking.masking_rules[jax.lax.cos_p] = abs
    assert not masking.is_tracing()
    with pytest.raises(UnavailableError, match="masking rules"):
        masking.parse_spec("n")


def test_a_key_of_another_generator_is_not_read_as_threefry():
    if not versions.at_least("0.4.24"):
        pytest.skip("JAX's own function refuses another generator")
    drawn = jax.random.bits(jax.random.rbg_key(3), (2,))
    np.testing.assert_array_equal(drawn, jax.random.bits(jax.random.key(3, impl="rbg"), (2,)))


def test_to_dlpack_still_takes_take_ownership():
    from jaxcompat import dlpack

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        capsule = dlpack.to_dlpack(jax.numpy.arange(3), take_ownership=False)
    assert dlpack.from_dlpack(capsule).tolist() == [0, 1, 2]


def test_the_experimental_export_takes_a_plain_function():
    if not versions.at_least("0.4.36"):
        pytest.skip("JAX's own module is still there")
    from jaxcompat.experimental import export

    exported = export.export(lambda x: x * 2, lowering_platforms=["cpu"])(np.float32(0))
    assert export.call(exported)(np.float32(4)) == 8


def test_all_gather_invariant_gives_a_replicated_result():
    if not versions.at_least("0.6.2"):
        pytest.skip("JAX 0.6.2 added it")
    spec = jax.sharding.PartitionSpec
    gathered = jax.shard_map(
        lambda x: jax.lax.all_gather_invariant(x, "i", tiled=True),
        mesh=jax.sharding.Mesh(jax.devices(), "i"),
        in_specs=spec("i"),
        out_specs=spec(),
    )
    assert gathered(jax.numpy.arange(4)).tolist() == [0, 1, 2, 3]


def test_print_histogram_puts_the_commonest_first(capsys):
    jax.jaxpr_util.print_histogram({"add": 2, "mul": 10})
    assert capsys.readouterr().out == "10 mul\n 2 add\n"

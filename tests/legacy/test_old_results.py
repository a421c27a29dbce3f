"""Old results through dated mirrors. tests/recorded compares them with the real releases."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from jaxcompat._jax import versions
from jaxcompat.v0_2_20 import numpy as old_jnp
from jaxcompat.v0_3_15 import random as old_random


def test_a_call_with_a_newer_keyword_keeps_todays_result():
    taken = old_jnp.take(jnp.arange(3.0), jnp.array([7]), fill_value=-1.0)
    assert taken.tolist() == [-1.0]


def test_take_stays_old_when_jax_is_the_caller():
    rows = jnp.arange(6.0).reshape(2, 3)
    taken = jax.jit(jax.vmap(old_jnp.take))(rows, jnp.array([7, -1]))
    assert taken.tolist() == [2.0, 5.0]


@pytest.mark.skipif(not versions.at_least("0.5.0"), reason="the old keys are still the default")
def test_samplers_made_of_other_samplers_use_the_old_keys_throughout():
    key = jax.random.PRNGKey(7)
    draws = old_random.randint(key, (6,), -5, 100, "int8")
    with jax.threefry_partitionable(False):
        np.testing.assert_array_equal(draws, old_random.randint(key, (6,), -5, 100, "int8"))


@pytest.mark.skipif(not hasattr(jax.random, "key"), reason="needs typed keys")
def test_typed_and_raw_keys_give_the_same_bfloat16_stream():
    raw = old_random.uniform(jax.random.PRNGKey(7), (4,), "bfloat16")
    typed = old_random.uniform(jax.random.key(7), (4,), "bfloat16")
    assert raw.tolist() == typed.tolist()

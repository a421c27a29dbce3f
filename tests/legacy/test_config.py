import pickle
import warnings
from unittest import mock

import jax
import pytest

from jaxcompat import config
from jaxcompat._jax import versions


def test_the_mirror_reads_and_sets_the_real_flags():
    config.update("jax_debug_nans", True)
    try:
        assert jax.config.jax_debug_nans is config.jax_debug_nans is True
        assert config.read("jax_debug_nans") is True
    finally:
        jax.config.update("jax_debug_nans", False)


def test_a_removed_flag_is_kept_out_of_jax():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        config.update("experimental_cpp_jit", False)
    assert config.experimental_cpp_jit is config.FLAGS.experimental_cpp_jit is False
    assert "experimental_cpp_jit" not in jax.config.values


def test_a_value_that_cannot_be_honoured_warns_at_the_callers_line():
    with pytest.warns(RuntimeWarning, match="cannot honour jax_omnistaging=False") as caught:
        config.update("jax_omnistaging", False)
    config.update("jax_omnistaging", True)
    assert caught[0].filename == __file__


def test_a_misspelt_flag_still_raises():
    with pytest.raises(AttributeError, match="jax_enable_x46"):
        config.update("jax_enable_x46", True)
    assert not hasattr(config, "jax_enable_x46")


def test_it_stands_in_for_the_config_object():
    assert isinstance(config, type(jax.config))
    assert pickle.loads(pickle.dumps(config)) is config
    assert {"update", "FLAGS", "jax_omnistaging"} <= set(dir(config))
    with mock.patch.object(config, "update") as update:
        config.update("anything", 1)
    update.assert_called_once_with("anything", 1)
    assert "update" not in vars(jax.config)


def test_flags_come_from_absl_and_the_environment(python):
    printed = python("""
        import os, sys, warnings
        os.environ["JAX_OMNISTAGING"] = "0"
        sys.argv += ["--jax_mylib_size=3"]
        import jaxcompat
        jaxcompat.install()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            from jax.config import config
        print(sum("jax_omnistaging=False" in str(warning.message) for warning in caught))
        config.DEFINE_integer("jax_mylib_size", 1, help="How many.")
        config.parse_flags_with_absl()
        print(config.FLAGS.jax_mylib_size)
    """)
    assert printed.split() == ["1", "3"]


@pytest.mark.skipif(not versions.at_least("0.4.25"), reason="JAX has its own")
def test_a_bad_environment_variable_is_named(monkeypatch):
    monkeypatch.setenv("MYLIB_SWITCH", "perhaps")
    with pytest.raises(ValueError, match="MYLIB_SWITCH must hold a bool, not 'perhaps'"):
        config.define_bool_state("mylib_switch", False, "")

import pytest

from jaxcompat._catalog import xla_flags
from jaxcompat._catalog.releases import release
from jaxcompat._jax import backends, versions

PROGRAM = """
    import os, pathlib, jaxcompat
    jaxcompat.install()
    import jax

    flags = "--xla_force_host_platform_device_count=3 --xla_never_was='a b'"
    flags += " --xla_backend_optimization_level=0"
    pathlib.Path("flags.txt").write_text(flags)
    os.environ["XLA_FLAGS"] = {value}
    print(jax.device_count(), os.environ["XLA_FLAGS"])
"""


@pytest.mark.parametrize("value", ["flags", "'flags.txt'"])
def test_an_unknown_flag_is_dropped_even_if_set_after_the_import(python, value):
    kept = "--xla_force_host_platform_device_count=3 --xla_backend_optimization_level=0"
    assert python(PROGRAM.format(value=value)) == f"3 {kept}\n"


@pytest.mark.skipif(versions.installed() < release("0.12.2"), reason="some are not retired yet")
def test_the_retired_flags_are_unknown_to_xla():
    names = sorted(xla_flags.LAST_ACCEPTED)
    assert sorted(backends.unknown_flags(" ".join(f"--{name}=1" for name in names))) == names

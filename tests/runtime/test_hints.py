"""The line that ends a traceback."""

import os

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from jaxcompat._runtime.hints import hint_for


@pytest.mark.skipif(not versions.at_least("0.6.0"), reason="the name still exists")
def test_a_change_that_the_catalog_knows(cli):
    done = cli("run", "--only", "other", "-c", "import jax; jax.tree_map")
    *_, error, hint = done.stderr.splitlines()
    assert done.returncode == 1 and error.startswith("AttributeError")
    assert hint.startswith("jaxcompat: `jax.tree_map` was removed in JAX 0.6.0. Use `jax.tree")


@pytest.mark.skipif(versions.installed() < NEWEST, reason="the library would be from the future")
@pytest.mark.parametrize(("release", "is_blamed"), [("0.12.0", True), ("0.3.4", False)])
def test_a_library_that_is_far_newer_than_the_code(cli, tmp_path, release, is_blamed):
    info = tmp_path / f"site-packages/flax-{release}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: flax\nVersion: {release}\n")
    (info / "RECORD").write_text("flax.py,,\n")
    (info.parent / "flax.py").write_text("")
    variables = {**os.environ, "PYTHONPATH": str(info.parent)}
    done = cli("run", "--as-of", "0.2.20", "-c", "from flax import optim", env=variables)
    assert "ImportError" in done.stderr
    assert ("flax 0.12.0 is much newer" in done.stderr.splitlines()[-1]) == is_blamed


def test_other_errors_get_no_hint():
    assert hint_for(ValueError("the rate must be positive")) is None
    assert hint_for(ModuleNotFoundError("No module named 'gym'", name="gym")) is None

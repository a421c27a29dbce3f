"""The README's first example, with the real package index."""

import shutil
from pathlib import Path

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions

EXAMPLE = Path(__file__).parents[2] / "examples/flax_2021"
LOSSES_ON_JAX_0_2_20 = [0.8667, 0.2219, 0.0637, 0.0368]


@pytest.mark.skipif(versions.installed() < NEWEST, reason="it installs the newest JAX, so once")
def test_it_trains_with_its_old_numbers(cli, tmp_path):
    shutil.copytree(EXAMPLE, tmp_path / "project", ignore=shutil.ignore_patterns(".*"))
    done = cli("revive", "project", "--", "python", "train.py")
    assert done.returncode == 0, done.stderr
    losses = [float(line.split()[-1]) for line in done.stdout.splitlines()]
    assert losses == pytest.approx(LOSSES_ON_JAX_0_2_20, abs=2e-4)

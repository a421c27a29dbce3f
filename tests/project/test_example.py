import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/train_2021.py"
LOSSES_ON_JAX_0_2_20 = [0.9836, 0.1666, 0.1559, 0.1323]


def assert_old_losses(done):
    assert done.returncode == 0, done.stderr
    losses = [float(line.split()[-1]) for line in done.stdout.splitlines()]
    assert losses == pytest.approx(LOSSES_ON_JAX_0_2_20, abs=2e-4)


def test_it_runs_unmodified(cli):
    assert_old_losses(cli("run", EXAMPLE))


def test_it_needs_no_history_to_be_dated(cli, tmp_path):
    assert cli("era", shutil.copy(EXAMPLE, tmp_path)).stdout.startswith("Written for JAX 0.2.20")


def test_it_runs_after_migration(cli, tmp_path):
    copy = shutil.copy(EXAMPLE, tmp_path)
    options = ("--as-of", "0.2.20", "--target", ">=0.4.13", "--ignore", "run-time-change")
    assert cli("migrate", *options, copy).returncode == 0
    assert_old_losses(subprocess.run([sys.executable, copy], capture_output=True, text=True))

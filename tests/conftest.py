import os
import subprocess
import sys
import textwrap

import pytest

# Set before any test imports JAX, so that tests of several devices need no process of their own.
os.environ["JAX_PLATFORMS"] = "cpu"
os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"


def pytest_collection():
    """No test has set a flag yet, though the source of some shows that they may."""
    import jax  # noqa: F401

    from jaxcompat._runtime import flags

    flags.watch(is_late=False)


@pytest.fixture
def python(tmp_path):
    """Run code in a new process and return what it printed. `install()` cannot be undone."""

    def run(code, **files):
        for name, source in files.items():
            (tmp_path / f"{name}.py").write_text(textwrap.dedent(source))
        (tmp_path / "main.py").write_text(textwrap.dedent(code))
        done = subprocess.run(
            [sys.executable, "main.py"], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def cli(tmp_path):
    """Run the `jaxcompat` command in `tmp_path`."""

    def run(*words, **options):
        command = [sys.executable, "-m", "jaxcompat", *map(str, words)]
        defaults = {"cwd": tmp_path, "capture_output": True, "text": True}
        return subprocess.run(command, **{**defaults, **options})

    return run

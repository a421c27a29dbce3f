"""JAX before 0.4.13, with a stand-in for micromamba that records what it is asked."""

import sys

import pytest
from click.testing import CliRunner

from jaxcompat._catalog.releases import release
from jaxcompat._cli import _environments as shared
from jaxcompat._cli import main
from jaxcompat._matrix import conda

# It has only jaxlib 0.1.75, and makes a Python that logs its arguments and fails on JAX 0.2.21.
MICROMAMBA = """\
import pathlib, sys
print(*sys.argv[1:])
if not any(word.endswith("<=0.1.76") for word in sys.argv):
    sys.exit(1)
python = pathlib.Path(sys.argv[sys.argv.index("-p") + 1], "bin/python")
python.parent.mkdir(parents=True)
python.write_text('#!/bin/sh\\necho "$@"\\ncase "$0 $1" in *0.2.2[1-9]*test.py) exit 1;; esac')
python.chmod(0o755)
"""


@pytest.mark.parametrize(
    ("jax", "jaxlib"),
    [
        ("0.2.20", ">=0.1.69,<=0.1.71"),
        ("0.3.15", ">=0.3.14,<=0.3.15"),
        ("0.4.12", ">=0.4.11,<=0.4.12"),
    ],
)
def test_jaxlib_is_one_that_jax_accepts(jax, jaxlib):
    assert conda.ENVIRONMENTS[release(jax)].jaxlib == jaxlib


def test_bisect_builds_each_release_once(tmp_path, monkeypatch):
    program = tmp_path / "micromamba"
    program.write_text(f"#!{sys.executable}\n{MICROMAMBA}")
    program.chmod(0o755)
    (tmp_path / "requirements.txt").write_text("absl-py")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(shared, "find_spec", lambda name: name)
    monkeypatch.chdir(tmp_path)
    words = ["bisect", "--good", "0.2.18", "--bad", "0.2.25", "--", "python", "test.py"]
    first, again = (CliRunner().invoke(main, words).output for _ in range(2))
    assert "JAX 0.2.21 is the first release that fails; 0.2.20 passes." in first
    assert ("installing" in first, "installing" in again) == (True, False)
    log = (tmp_path / ".tox/jaxcompat/logs/jax-0.2.20-install.log").read_text()
    assert "-m pip install jax==0.2.20 numpy<1.23 scipy<1.10 -r requirements.txt" in log

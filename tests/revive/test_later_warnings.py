"""`filterwarnings = error`, in a project that is older than the warnings."""

import os
import subprocess
import sys

TESTS = r"""
import warnings
"\ell"
def test_deprecated(): warnings.warn("old", DeprecationWarning)
def test_chosen(): warnings.warn("chosen", DeprecationWarning)
def test_overflow(): warnings.warn("overflow", RuntimeWarning)
"""


def test_only_later_deprecations_are_let_through(revive, tmp_path):
    settings = "[pytest]\nfilterwarnings =\n  error\n  error:chosen"
    revive({"pytest.ini": settings, "tests.py": TESTS})
    (site,) = tmp_path.glob(".venv-revived/lib/*/site-packages")
    (plugin,) = site.glob("jaxcompat_revived-*")
    (tmp_path / "path").mkdir()
    plugin.rename(tmp_path / "path" / plugin.name)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-rA", "tests.py"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": "path"},
        capture_output=True,
        text=True,
    )
    assert "PASSED tests.py::test_deprecated" in done.stdout and "2 failed" in done.stdout

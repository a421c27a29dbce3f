import json
import sys
import tempfile

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat._jax import versions

PRELUDE = "import sys; exec('TODAY = \"jaxcompat\" in sys.modules')\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    (folder / ".git").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return folder


@pytest.fixture
def verify(project):
    """Both sides are this interpreter, and the code tells them apart by `TODAY`.

    The prelude is line 1 of the script.
    """

    def run(code, *options, name="s.py", form="json"):
        (project / name).write_text(code if name.endswith(".ipynb") else PRELUDE + code)
        real = ["--as-of", str(versions.installed()), "--python", sys.executable]
        words = ["verify", *real, "--format", form, *options, name]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        if form == "text":
            return result
        report = json.loads(result.stdout)
        assert result.exit_code == {"different": 1, "cannot_tell": 2}.get(report["verdict"], 0)
        return report

    return run

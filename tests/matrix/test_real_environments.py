"""Real uv and tox, with a made-up `jax` wheel so that nothing is downloaded."""

import json
import subprocess
import sys
import zipfile

import pytest

from jaxcompat._matrix import tox_config
from jaxcompat._matrix.environments import KNOWN_GOOD, Environment
from jaxcompat._matrix.project import read_project
from jaxcompat._matrix.workspace import Status, Workspace

HERE = KNOWN_GOOD[0]._replace(pythons=("{}.{}".format(*sys.version_info),))


@pytest.fixture(autouse=True)
def offline_jax(tmp_path, monkeypatch):
    wheel = tmp_path / "jax-0.4.13-py3-none-any.whl"
    files = {
        "METADATA": "Metadata-Version: 2.1\nName: jax\nVersion: 0.4.13\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, text in files.items():
            archive.writestr(f"jax-0.4.13.dist-info/{name}", text)
    monkeypatch.setattr(Environment, "pins", [f"./{wheel.name}"])
    monkeypatch.setenv("PATH", f"{sys.base_prefix}/bin", prepend=":")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("PIP_NO_INDEX", "1")


def test_an_environment_is_built_once_and_commands_stay_inside_it(tmp_path):
    steps = []
    workspace = Workspace(read_project(tmp_path, (), ()), steps.append)
    passed = workspace.run(HERE, ["python", "-c", "import sys; print(sys.prefix)"])
    assert passed.status is Status.PASSED
    assert passed.log.read_text().startswith(str(workspace.folder))
    assert workspace.run(HERE, ["python", "-c", "exit(1)"]).status is Status.FAILED
    assert workspace.run(HERE, ["pytest"]).status is Status.NO_COMMAND
    assert sum("installing" in step for step in steps) == 1


@pytest.mark.parametrize(
    ("environment", "also", "status"),
    [
        (HERE._replace(pythons=("3.99",)), [], Status.NO_INTERPRETER),
        (HERE, ["./no-such-1-py3-none-any.whl"], Status.INSTALL_FAILED),
        (HERE._replace(jax="0.6.2"), [], Status.INSTALL_FAILED),
    ],
)
def test_what_cannot_be_built_is_no_verdict(tmp_path, environment, also, status):
    workspace = Workspace(read_project(tmp_path, (), also), lambda _: None)
    assert workspace.run(environment, ["python", "-c", "pass"]).status is status


def test_a_written_configuration_keeps_the_command_as_text(tmp_path):
    pytest.importorskip("tox")
    words = ["{env:HOME}", "{posargs}", "[]", "a[0]", "\\\\{", "c:\\x", "'\"#", "é\n", "a b"]
    dump = "import json, sys; json.dump(sys.argv[1:], open('argv', 'w'))"
    config = tox_config.render(
        [HERE], read_project(tmp_path, (), ()), ["python", "-c", dump, *words]
    )
    (tmp_path / "tox.toml").write_text(config, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "tox"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads((tmp_path / "argv").read_text()) == words


def test_a_word_that_tox_would_alter_is_refused(tmp_path):
    with pytest.raises(ValueError, match="tox cannot hold"):
        tox_config.render([HERE], read_project(tmp_path, (), ()), ["grep", "a\\:b"])

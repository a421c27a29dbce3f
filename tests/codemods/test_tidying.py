import subprocess

import pytest

from jaxcompat._catalog.releases import release
from jaxcompat_codemods._migration import transform
from jaxcompat_codemods._run import run_on_paths
from jaxcompat_codemods._settings import Configuration
from jaxcompat_codemods._tidying import tools_of

SOURCE = """\
import jax
from jax import linear_util
from jax.experimental import optimizers
from jax.interpreters import ad

used = [ad, linear_util, optimizers]
leaves = jax.tree_leaves(used, is_leaf=callable)
"""
RUFF = "[tool.ruff]\nline-length = 50\nlint.select = ['E', 'F', 'I']\n"
CHECKS = {
    "ruff": (RUFF, [["check", "--no-cache"], ["format", "--no-cache", "--check"]]),
    "black": ("[tool.black]\nline-length = 50\n", [["--check"]]),
    "isort": ("[tool.isort]\n", [["--check"]]),
}


def migrate(folder, settings, source, tool=None, **options):
    (folder / "pyproject.toml").write_text(settings)
    (folder / "a.py").write_text(source)
    if tool and not tools_of(folder)[tool]:
        pytest.skip(f"{tool} is not installed")
    return run_on_paths(transform, "write", [folder], Configuration(options))


def is_clean(folder, tool, words):
    return subprocess.run([tools_of(folder)[tool], *words, "a.py"], cwd=folder).returncode == 0


@pytest.mark.parametrize("tool", CHECKS)
def test_a_clean_file_stays_clean(tmp_path, tool):
    settings, checks = CHECKS[tool]
    report = migrate(tmp_path, settings, SOURCE, tool)
    assert all(is_clean(tmp_path, tool, words) for words in checks)
    line = (tmp_path / "a.py").read_text().splitlines()[report.floor.place.shown.line - 1]
    assert line == "from jax.extend import linear_util"


def test_only_long_lines_are_wrapped_in_a_file_that_is_not_formatted(tmp_path):
    migrate(tmp_path, RUFF, SOURCE + "odd = [ 'a' ]\n", "ruff")
    assert is_clean(tmp_path, "ruff", ["check", "--no-cache"])
    assert (tmp_path / "a.py").read_text().endswith("odd = [ 'a' ]\n")


def test_an_import_that_must_follow_a_flag_is_excused(tmp_path):
    (tmp_path / "model.py").touch()
    script = "import jax\n\nimport model\n\nprint(jax.random.split(model.key))\n"
    migrate(tmp_path, RUFF.replace("50", "88"), script, "ruff", as_of=release("0.4.30"))
    assert "jax_threefry_partitionable" in (tmp_path / "a.py").read_text()
    assert all(is_clean(tmp_path, "ruff", words) for words in CHECKS["ruff"][1])


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda tool, path: None)
    (problem,) = migrate(tmp_path, "[tool.black]\n", SOURCE).problems
    assert (problem.reason.startswith("black is not installed"), problem.is_error) == (True, False)

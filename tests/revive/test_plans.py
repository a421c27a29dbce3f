import json
import re
import sys

import pytest

from jaxcompat._cli._commands import scripts_named
from jaxcompat._revive import ladder, python
from jaxcompat._revive.request import Request, project_around

EVERYWHERE = {"packaging", "setuptools", "typing-extensions"}


def test_libraries_are_of_the_day_and_the_stack_of_today(plan):
    rows, said = plan({"requirements.txt": "flax\nnumpy==1.0\nsix==1.0"})
    assert rows.items() >= {"flax": "0.3.4", "optax": "0.3.4"}.items()
    numpy = "2.3" if python.RUNNING.version < (3, 15) else "2.5"  # 2.3 has no wheel for 3.15.
    assert rows.items() >= {"jax": "0.12.1", "numpy": numpy, "scipy": "2.5", "six": "2.5"}.items()
    assert "the newest on 2021-" in said
    assert plan({}, "--with", "numpy>2.4")[0]["numpy"] == "2.5"


def test_a_pin_beats_the_day_and_the_user_beats_the_pin(plan):
    rows, said = plan({"requirements.txt": "flax==0.3.0\noptax==0.3.0"}, "--with", "optax>0.4")
    assert (rows["flax"], rows["optax"]) == ("0.3.0", "0.12")
    assert "pinned in requirements.txt:1" in said


def test_a_cap_holds_unless_it_leaves_no_wheel(plan):
    rows, said = plan({"requirements.txt": "chex\ntoolz\npillow"})
    assert (rows["chex"], rows["toolz"], rows["pillow"]) == ("0.1", "0.3.0", "10")
    assert "7 has no wheel for this Python" in said


def test_a_compiled_library_moves_to_the_first_that_suits_numpy(plan):
    assert plan({"a.py": "import pandas"})[0]["pandas"] == "3"


def test_a_release_that_no_longer_builds_gives_way_to_the_next(plan):
    assert plan({"requirements.txt": "gym"})[0]["gym"] == "0.22"


def test_imports_are_installed_only_under_known_names(plan):
    rows, said = plan(
        {
            "train.py": "import os, helper, mystery\nfrom PIL import Image\n"
            "try:\n  import gym\nexcept ImportError:\n  pass",
            "helper.py": "print 'Python 2'\nimport flax.linen",
            "examples/flax/a.py": "",
        }
    )
    assert {"pillow", "flax"} <= rows.keys() and "gym" not in rows
    assert re.findall(r"imports (\w+), for which no distribution", said) == ["mystery"]


def test_names_from_conda_or_another_machine_are_not_guessed(plan):
    rows, said = plan(
        {
            "environment.yml": "dependencies:\n- conda_only\n- toolz",
            "requirements.txt": "private @ file:///home/me/private\nflax @ file:///tmp/build/flax",
            "a.py": "import conda_only, private",
        }
    )
    assert {"flax", "toolz"} <= rows.keys()
    assert re.findall(r"imports (\w+), for which no", said) == ["conda_only", "private"]


def test_an_import_that_the_code_insists_on_is_installed(plan):
    code = "try:\n  import toolz\nexcept ImportError:\n  raise ImportError('install toolz')"
    assert "toolz" in plan({"a.py": code})[0]


def test_imports_of_notebooks_count(plan):
    cell = {"cell_type": "code", "source": ["%matplotlib inline\n", "import optax"]}
    assert "optax" in plan({"a.ipynb": json.dumps({"cells": [cell]})})[0]


def test_a_large_library_is_installed_only_if_a_script_reaches_it(plan):
    files = {"lib/__init__.py": "", "lib/backend.py": "import torch", "train.py": "import lib"}
    files["configs/other.py"] = "import torch"
    rows, said = plan(files)
    assert "torch" not in rows and "--with torch" in said
    assert "torch" in plan({"lib/__init__.py": "from . import backend"})[0]


def test_the_project_is_not_hidden_by_its_own_release(plan):
    rows, _ = plan({"optax/__init__.py": "", "examples/a.py": "import flax, optax"})
    assert "flax" in rows and "optax" not in rows


def test_an_upstream_branch_stands_for_the_release_of_the_day(plan):
    line = "git+https://github.com/deepmind/optax.git@master"
    assert plan({"requirements.txt": line})[0]["optax"] == "0.3.4"


def test_what_the_project_never_imports_may_be_left_out(plan, revive):
    assert "numba (requirements.txt:1) is left out" in plan({"requirements.txt": "numba"})[1]
    assert "is left out" in plan({"a.py": "", "extras/fast.py": "import numba"})[1]
    done = revive({"a.py": "import numba"}, "--dry-run")
    assert done.exit_code == 1 and "--without numba" in done.output
    assert "numba" not in plan({}, "--without", "numba")[0]


@pytest.mark.skipif(sys.platform != "linux", reason="JAX's accelerators need Linux")
def test_the_accelerator_that_the_project_asked_for(plan, monkeypatch):
    def count(said):
        return int(re.search(r"and (\d+) more", said + "and 0 more")[1])

    files = {"requirements.txt": "jax[cuda11_pip]"}
    on_cpu = count(plan(files)[1])
    monkeypatch.delenv("JAX_PLATFORMS")
    monkeypatch.setenv("PATH", "")
    assert count(plan(files)[1]) == on_cpu + 1


def test_the_project_cannot_give_the_installer_options(plan, tmp_path):
    elsewhere = "http://127.0.0.1:1/simple"
    smuggled = json.dumps(f"x @ {elsewhere}/x.zip\n--index-url={elsewhere}")
    rows, said = plan(
        {
            "requirements.txt": f"--index-url {elsewhere}\nflax --no-binary :all:",
            "pyproject.toml": f"[project]\ndependencies = [{smuggled}]\n"
            f"[tool.uv]\nindex-url = '{elsewhere}'",
        }
    )
    assert rows["flax"] == "0.3.4" and "is not a requirement" in said


def test_a_python_that_is_too_new_gives_way(revive, monkeypatch):
    real = python.RUNNING
    monkeypatch.setattr(ladder, "_TOO_NEW", real.version)
    monkeypatch.setattr(ladder, "_FOR_OLD_CODE", [python.Python((3, 98)), real])
    said = revive({"requirements.txt": "pillow"}, "--dry-run").output
    assert re.search(r"pillow +10 ", said) and "fail on Python" not in said
    monkeypatch.setattr(ladder, "_FOR_OLD_CODE", [python.Python((3, 98))])
    assert f"fail on Python {real}" in revive({"requirements.txt": ""}, "--dry-run").output


def test_a_free_threaded_python_takes_only_its_own_wheels():
    abis = {tag.abi for tag in python.Python.named("3.14t").tags}
    assert "cp314t" in abis and abis.isdisjoint({"cp314", "abi3"})


def test_an_extra_of_jax_is_one_of_today_or_refused(plan, revive):
    assert "with [cuda12]" in plan({}, "--with", "jax[cuda11_pip]")[1]
    assert "no extra 'gpu'" in revive({}, "--dry-run", "--with", "jax[gpu]").output


def test_a_command_gets_what_it_can_reach(plan):
    cell = {"cell_type": "code", "source": ["import emcee"]}
    files = {
        "requirements.txt": "torch",
        "train.py": "import helper",
        "helper.py": "def plot():\n  import toolz",
        "other.py": "import torch, tqdm",
        "docs/demo.ipynb": json.dumps({"cells": [cell]}),
    }
    rows, _ = plan(files, "--", "train.py")
    assert "toolz" in rows and rows.keys().isdisjoint({"torch", "tqdm", "emcee"})
    assert "emcee" in plan({}, "--", "docs/demo.ipynb")[0]
    assert "tqdm" in plan({"helper.py": "from importlib import import_module"}, "--", "train.py")[0]


def test_a_backend_that_the_authors_did_not_list_is_left_out(plan):
    files = {"train.py": "import helper", "helper.py": "def log():\n  import pint"}
    assert (
        "pint" not in plan({**files, "requirements.txt": "flax\noptax\ntoolz"}, "--", "train.py")[0]
    )


def test_pins_beside_the_code_count(plan):
    files = {"model/train.py": "import toolz", "model/requirements.txt": "toolz==0.3.0"}
    assert plan(files, "--", "python", "-m", "model.train")[0]["toolz"] == "0.3.0"


def test_a_folder_that_declares_nothing_belongs_to_the_project_around_it(tmp_path):
    for folder in (".git", "examples/heat", "paper/figures", "tried/.venv-revived"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "paper/requirements.txt").touch()
    assert project_around(tmp_path / "examples/heat") == tmp_path / "examples/heat"
    assert project_around(tmp_path / "paper/figures") == tmp_path / "paper"
    (tmp_path / "setup.py").touch()
    assert project_around(tmp_path / "examples/heat") == tmp_path
    assert project_around(tmp_path / "paper") == tmp_path / "paper"
    assert project_around(tmp_path / "tried") == tmp_path / "tried"


@pytest.mark.parametrize(("call", "is_open"), [("main()", False), ("utils.instantiate(1)", True)])
def test_hydra_reaches_other_files_only_if_it_loads_by_name(tmp_path, call, is_open):
    (script := tmp_path / "a.py").write_text(f"import hydra\nhydra.{call}")
    (tmp_path / "b.py").write_text("import brax")
    request = Request(tmp_path, scripts=[script.name])
    assert ("brax" in request.survey(request.sources())[0].wanted) == is_open


def test_what_another_notebook_installs_for_itself_is_left_out(tmp_path):
    for name, library in (("a", "tqdm"), ("b", "emcee")):
        cell = {"cell_type": "code", "source": f"!pip install {library} {name}-x\nimport {library}"}
        (tmp_path / f"{name}.ipynb").write_text(json.dumps({"cells": [cell], "nbformat": 4}))
    request = Request(tmp_path, scripts=["a.ipynb"])
    wanted = request.survey(request.sources())[0].wanted
    assert wanted.keys() >= {"tqdm", "a-x"} and "emcee" not in wanted


def test_the_tools_in_a_frozen_list_are_installed_only_where_they_may_be_used(tmp_path):
    (tmp_path / "requirements.txt").write_text("jupyter==1.0\njedi==0.17\ntraitlets==4.3\ngym==0.2")
    (tmp_path / "a.py").write_text("import traitlets")
    for scripts, expected in [(["a.py"], {"traitlets"}), ([], {"traitlets", "jupyter"})]:
        request = Request(tmp_path, scripts=scripts)
        needs, _ = request.survey(request.sources())
        assert needs.wanted.keys() & {"jupyter", "jedi", "traitlets"} == expected
        assert needs.limits.keys() == {"gym", *expected}


def test_a_tool_that_dropped_what_old_code_uses_is_capped_for_old_code(plan):
    files = {"requirements.txt": "ipython>=7"}
    assert plan(files)[0]["ipython"] == "8.37"
    assert plan(files, "--as-of", "2025-09-01")[0]["ipython"] == "9.5"
    assert plan(files, "--with", "ipython>9")[0]["ipython"] == "9.5"


def test_what_only_another_script_imports_may_be_left_out(plan, revive):
    files = {"requirements.txt": "renderer", "b.py": "import renderer"}
    files["a.py"] = "import os\nos.system('ls')"
    assert "renderer (requirements.txt:1) is left out" in plan(files, "--", "a.py")[1]
    assert "cannot install renderer" in revive({}, "--dry-run", "--", "b.py").output


def test_a_variant_of_the_requirements_counts_if_the_script_imports_from_it(tmp_path):
    lists = {"": "gym", "-jax": "gym\nflax\ntoolz", "-atari": "gym\nale-py"}
    for suffix, text in lists.items():
        (tmp_path / f"requirements{suffix}.txt").write_text(text)
    (tmp_path / "a.py").write_text("import flax, gym")
    for scripts, expected in [(["a.py"], {"toolz"}), ([], {"toolz", "ale-py"})]:
        request = Request(tmp_path, scripts=scripts)
        assert request.survey(request.sources())[0].wanted.keys() & {"toolz", "ale-py"} == expected


def test_a_modules_name_in_a_list_stands_for_its_distribution(plan):
    assert plan({"requirements.txt": "PIL", "a.py": "import PIL"})[0]["pillow"] == "10"


def test_a_notebook_does_not_install_its_own_project(plan):
    source = ["!pip install git+https://example.invalid/paper.git toolz"]
    notebook = {"nbformat": 4, "cells": [{"cell_type": "code", "source": source}]}
    files = {"paper/__init__.py": "", "a.ipynb": json.dumps(notebook), "a.py": "import paper"}
    rows, said = plan(files, "--", "a.py")
    assert "toolz" in rows and "paper" not in said


def test_a_chosen_jax_gets_the_same_numpy_as_the_newest(plan, monkeypatch):
    monkeypatch.setattr("jaxcompat._cli.revive._stack_of", lambda _: ["jax==0.12.1", "numpy==2.5"])
    rows, _ = plan({"a.py": "import jax"}, "--jax", "0.12.1")
    assert rows["numpy"] == ("2.3" if python.RUNNING.version < (3, 15) else "2.5")


def test_a_young_project_gets_the_numpy_of_its_day(plan):
    assert plan({"a.py": "import jax"}, "--as-of", "2025-12-25")[0]["numpy"] == "2.4"
    assert plan({}, "--as-of", "2026-02-01")[0]["numpy"] == "2.5"


def test_tests_get_what_pytests_settings_and_conftest_need(tmp_path):
    settings = """[project]
name = "p"
optional-dependencies.dev = ["toolz", "pytest-mock", "emcee"]
[tool.pytest.ini_options]
addopts = [
  "--cov-report=term", "-n2", "--checker=toolz.check",
]"""
    files = {"pyproject.toml": settings, "t/test_a.py": "", "t/conftest.py": "import pint"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    request = Request(tmp_path, scripts=["t/test_a.py"])
    wanted = request.survey(request.sources())[0].wanted.keys() - EVERYWHERE
    assert wanted == {"pint", "toolz", "pytest", "pytest-cov", "pytest-mock", "pytest-xdist"}


def test_a_name_that_no_index_has_is_left_out_if_no_import_can_need_it(plan, revive):
    files = {"requirements.txt": "toolz\ndaclasses", "a.py": "import toolz", "b.py": "import other"}
    assert "daclasses (requirements.txt:2) is left out" in plan(files, "--", "a.py")[1]
    assert "cannot install daclasses" in revive(files, "--dry-run", "--", "b.py").output


def test_a_named_file_of_tests_gets_pytest_whatever_it_is_called(tmp_path):
    (file := tmp_path / "checks.py").write_text("def test_it(): pass")
    scripts = scripts_named(["pytest", "checks.py::test_it"], tmp_path, tmp_path)
    assert "pytest" in Request(tmp_path, scripts=scripts).survey([file])[0].wanted


def test_an_upstream_repository_stands_for_its_distribution(tmp_path):
    (tmp_path / "requirements.txt").write_text("git+https://github.com/deepmind/haiku")
    wanted = Request(tmp_path).survey([])[0].wanted
    assert "haiku" not in wanted and wanted["dm-haiku"].url is None


def test_a_nightly_build_stands_for_its_library(tmp_path):
    (tmp_path / "requirements.txt").write_text("blackjax-nightly")
    (file := tmp_path / "a.py").write_text("import blackjax")
    wanted = Request(tmp_path).survey([file])[0].wanted
    assert "blackjax-nightly" in wanted and "blackjax" not in wanted


@pytest.mark.parametrize(
    ("conftest", "limit"),
    [
        ("def pytest_ignore_collect(path): pass", "<9"),
        ("@pytest.fixture\n@pytest.mark.slow\ndef model(): pass", "<9"),
        ("class TestIt:\n    size = 1\n\n    def setup(self): pass", "<8"),
        ("class TestModel(nn.Module):\n    def setup(self): pass", "None"),
        ("def pytest_ignore_collect(collection_path): pass", "None"),
    ],
)
def test_tests_get_a_pytest_that_has_what_they_use(tmp_path, conftest, limit):
    files = [tmp_path / "conftest.py", tmp_path / "test_it.py"]
    for file, code in zip(files, [conftest, ""], strict=True):
        file.write_text(code)
    assert str(Request(tmp_path).survey(files)[0].forced.get("pytest")) == limit


def test_what_a_library_loads_by_name_is_tried_but_may_fail(tmp_path):
    (file := tmp_path / "a.py").write_text("import gym")
    modules = Request(tmp_path, scripts=["a.py"]).survey([file])[0].modules
    assert modules == {"gym": True, "gym.envs.classic_control": False}


def test_what_a_function_needs_only_when_it_is_called_is_added(tmp_path):
    (file := tmp_path / "a.py").write_text("import numpyro, pandas\nnumpyro.render_model(print)")
    wanted = Request(tmp_path, scripts=["a.py"]).survey([file])[0].wanted
    assert "graphviz" in wanted and "openpyxl" not in wanted

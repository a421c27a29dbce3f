"""What the project chose is kept: by a build, by a step down, or by a repair."""

from types import SimpleNamespace

import pytest

from jaxcompat._project.python.code import code_of
from jaxcompat._revive import ladder, repairs, revival, stalled_builds
from jaxcompat._revive.environment import Environment
from jaxcompat._revive.ladder import Rung
from jaxcompat._revive.old_builds.sitecustomize import strictly
from jaxcompat._revive.promotion import line_that_needs_numpy_1
from jaxcompat._revive.python import RUNNING, Python
from jaxcompat._revive.request import Request
from jaxcompat._revive.trial import Fault

NARROW_SUM = "import numpy as np\nt = np.float32(0)\nt += 1e-4"


@pytest.fixture(autouse=True)
def _only_this_python(monkeypatch):
    monkeypatch.setattr(ladder, "_WITH_NUMPY_2", [])
    monkeypatch.setattr(ladder, "_WITH_NUMPY_1", [RUNNING])


def test_a_pin_with_no_wheel_is_built(plan):
    files = {"requirements.txt": "ase==1\nsympy==1", "a.py": "import ase, sympy"}
    assert plan(files)[0].items() >= {"ase": "1", "sympy": "1", "jax": "0.12.1"}.items()
    rows, said = plan({"a.py": ""})
    assert rows["ase"] == "2" and "breaks ase==1 (requirements.txt:1)" in said


def test_a_release_whose_metadata_uv_refuses(plan):
    rows, said = plan({"a.py": "import omegaconf"})
    assert rows["omegaconf"] == "2.0" and "file:" not in said


def test_a_pin_that_needs_numpy_1_steps_down_unless_the_user_insists(plan, monkeypatch):
    rows, said = plan({"requirements.txt": "cvxpy==1", "a.py": "import cvxpy"})
    assert (rows["cvxpy"], rows["numpy"], rows["jax"]) == ("1", "1.0", "0.7.1")
    assert "cvxpy 1 was built for NumPy 1" in said and "--jax" in said
    rows, _ = plan({}, "--with", "jax==0.12.1")
    assert (rows["cvxpy"], rows["jax"], rows["acme"]) == ("2", "0.12.1", "1")


def test_a_library_keeps_the_core_that_it_was_made_for(plan):
    assert plan({"a.py": "import mujoco"})[0]["mujoco"] == "3"
    assert plan({"a.py": "import mujoco, dm_control"})[0]["mujoco"] == "2"


def test_a_move_within_the_projects_cap_needs_no_step_down(plan):
    rows, _ = plan({"requirements.txt": "cvxpy<3", "a.py": "import cvxpy"})
    assert (rows["cvxpy"], rows["jax"], rows["acme"]) == ("2", "0.12.1", "1")


def test_the_pin_of_an_unused_extra_gives_way(plan):
    project = "[project]\nname = 'p'\n[project.optional-dependencies]\nold = ['toolz==0.3.0']"
    code = "import gymnax\ndef rarely():\n  import toolz"
    assert plan({"pyproject.toml": project, "a.py": code})[0]["toolz"] == "0.3.4"


def test_a_library_gets_the_name_that_it_takes_from_another(revive, python_in, tmp_path):
    said = revive({"a.py": "import rlax", "requirements.txt": "rlax==1"}).output
    assert "NumPy 1" not in said
    assert (
        python_in(tmp_path / ".venv-revived", "import rlax, emcee; print(emcee.version)") == "2\n"
    )


def test_a_free_library_gives_way_to_a_pin(plan):
    rows, _ = plan({"requirements.txt": "tables\nh5py==1"})
    assert (rows["tables"], rows["h5py"]) == ("1", "1")


def test_a_release_that_another_refuses_moves_no_further_than_it_must(plan):
    rows, said = plan({"requirements.txt": "corner\nemcee"})
    assert rows["emcee"] == "2" and "1 does not suit corner" in said


def test_arithmetic_that_numpy_2_changed_gets_numpy_1_or_stops(plan, revive, monkeypatch):
    rows, said = plan({"a.py": NARROW_SUM})
    assert (rows["numpy"], rows["jax"]) == ("1.0", "0.7.1") and "at a.py:3" in said
    monkeypatch.setattr(ladder, "_WITH_NUMPY_1", [Python((3, 98))])
    assert "NumPy 1 needs Python" in revive({}, "--dry-run").output


@pytest.mark.parametrize(
    ("code", "is_changed"),
    [
        ("np.uint8(200) + 100", True),
        ("(2**100 + 7) & np.uint32(2**32 - 1)", True),
        ("t, dt = np.float32(0), 1e-4\nfor _ in 'ab':\n  t = t + dt", True),
        ("def f(step=0.1):\n  return np.float16(3) * step", True),
        ("np.float32(1) + np.float32(2)", False),
        ("np.float64(1) + 2", False),
        ("np.float32([1, 2]) / 255", False),
        ("def f(image):\n  return np.float32(image) / 255", False),
        ("def f(x):\n  return x * np.float32(2)", False),
    ],
)
def test_which_arithmetic_numpy_2_changed(code, is_changed):
    found = line_that_needs_numpy_1(code_of(f"import numpy as np\n{code}".encode(), "a.py"))
    assert bool(found) == is_changed


def test_old_spellings_of_versions():
    assert strictly("a>=3.") == "a>=3"
    assert strictly("a (>=5.1.*,<6.); extra == 'x'") == "a (>=5.1,<6); extra == 'x'"
    assert strictly("a==1.*,!=1.2.*") == "a==1.*,!=1.2.*"


def test_a_step_or_a_move_that_does_not_help_is_taken_back(revive, monkeypatch):
    monkeypatch.setattr(repairs, "_OLD_ENOUGH", RUNNING.version)
    said = revive({"a.py": "import rich", "requirements.txt": "rich==1"}).output
    assert "with NumPy 1" in said and "0.7.1" not in said
    assert "trying 2" in said and "importing rich fails: TypeError: 1" in said


def test_faults_on_import_are_repaired_and_remembered(revive, python_in, tmp_path, monkeypatch):
    monkeypatch.setattr("jaxcompat._cli.revive._become", lambda *_: None)
    code = "import ase\nfrom emcee import new_name\nase.old_name\nimport equinox.module\n"
    code += "try:\n  import mpi4py\nexcept ImportError:\n  print('alone')"
    files = {"a.py": code, "requirements.txt": "mpi4py"}
    said = revive(files, "--", "a.py").output
    folder = tmp_path / ".venv-revived"
    assert "fails" not in said.replace("importing it fails", ""), said
    assert python_in(folder, "import a") == "alone\n"
    mended = next(folder.glob("lib/*/site-packages/equinox/module.py"))
    assert "__type_params__" in mended.read_text() and mended.stat().st_nlink == 1

    said = revive({}, "--with", "ase==1", "--", "a.py").output
    assert said.count("installing") == 1 and "as --with asks" in said


def test_a_library_of_the_day_stays_though_it_caps_one_that_had_to_move(plan):
    rows, _ = plan({"a.py": "import PIL, bsuite", "requirements.txt": "pillow\nbsuite"})
    assert (rows["bsuite"], rows["pillow"]) == ("1", "10")


def test_a_library_that_misses_a_name_of_scipys_moves_on_and_not_back(revive, tmp_path):
    (tmp_path / "a.py").write_text("import statsmodels")
    request = Request(tmp_path, as_of="2021-09-02", scripts=["a.py"])
    environment = Environment(tmp_path / "env", tmp_path)
    outcome = revival.revive(request, environment, False, print)
    versions = {each.name: each.version for each in outcome.lock.libraries}
    assert (versions["statsmodels"], versions["jax"]) == ("3", "0.12.1")


def test_a_library_follows_another_whose_move_would_break_it_only_later(plan):
    assert plan({"a.py": "import xarray"})[0]["xarray"] == "2025.9"
    assert plan({"requirements.txt": "xarray==0.19"})[0]["xarray"] == "0.19"


def test_a_compiled_library_that_works_with_any_numpy_needs_no_step_down(plan):
    rows, _ = plan({"requirements.txt": "labmaze==1", "a.py": "import labmaze"})
    assert (rows["labmaze"], rows["jax"]) == ("1", "0.12.1")


def test_what_a_library_needs_may_have_a_new_name_or_a_newest_release_that_does_not_build(plan):
    rows, _ = plan({"requirements.txt": "optuna"})
    assert (rows["optuna"], rows["scikit-learn"]) == ("1", "1")


def test_a_step_down_keeps_todays_jax_if_an_older_python_is_enough(monkeypatch):
    monkeypatch.setattr(ladder, "_can_be_had", lambda *_: True)
    rungs = [Rung(Python((3, 13))), Rung(Python((3, 12))), Rung(Python((3, 11)), has_numpy_1=True)]

    def rungs_tried(error):
        steps, tried = ladder.Ladder(None, rungs, {}), []
        repair = repairs.Repairs(
            SimpleNamespace(needs=0, releases=SimpleNamespace(ladder=steps)), 0
        )
        while True:
            try:
                repair._step_down(Fault("haiku", error, None, ["dm-haiku"]))
                return tried
            except ladder.Stepped:
                tried.append(rungs.index(steps.rung))

    assert rungs_tried("ImportError: no flax") == [1, 2, 0]
    assert rungs_tried("ValueError: numpy.dtype size changed") == [2, 0]


def test_a_range_holds_though_its_release_clashes_with_another_library(plan):
    files = {"requirements.txt": "pettingzoo~=1.0\nseaborn", "a.py": "import pettingzoo"}
    assert plan(files)[0].items() >= {"pettingzoo": "1.1", "seaborn": "1"}.items()


def test_a_native_library_is_added_and_a_hopeless_one_moves(
    revive, python_in, tmp_path, monkeypatch
):
    monkeypatch.setattr("jaxcompat._cli.revive._become", lambda *_: None)
    said = revive(
        {"a.py": "import mpi4py, jraph", "requirements.txt": "mpi4py"}, "--", "a.py"
    ).output
    code = "import mpi4py, jraph; print(mpi4py.mpich.version, jraph.version)"
    assert python_in(tmp_path / ".venv-revived", code) == "4 2\n", said


def test_a_large_library_comes_if_the_projects_package_cannot_load_without_it(revive, monkeypatch):
    monkeypatch.setattr("jaxcompat._cli.revive._become", lambda *_: None)
    files = {"a.py": "import paper", "paper/__init__.py": "__import__('torch')"}
    assert "paper also needs torch" in revive(files, "--", "a.py").output


def test_the_projects_own_package_steps_down_if_it_cannot_load(revive, monkeypatch):
    monkeypatch.setattr("jaxcompat._cli.revive._become", lambda *_: None)
    monkeypatch.setattr(repairs, "_OLD_ENOUGH", RUNNING.version)
    package = "import numpy\nassert numpy.version == '1.0', 'needs the old numpy'"
    said = revive({"a.py": "import paper", "paper/__init__.py": package}, "--", "a.py").output
    assert "0.7.1" in said and "since importing paper fails" in said


@pytest.mark.parametrize(
    ("code", "version"),
    [("LIMIT = int(emcee.new_name)", "2"), ("def never_called():\n  return emcee.new_name", "1")],
)
def test_a_name_that_is_read_on_import_counts_as_imported(
    revive, python_in, tmp_path, monkeypatch, code, version
):
    monkeypatch.setattr("jaxcompat._cli.revive._become", lambda *_: None)
    revive({"a.py": f"import emcee\n{code}"}, "--", "a.py")
    assert python_in(tmp_path / ".venv-revived", "import a; print(a.emcee.version)")[0] == version


def test_a_build_that_stalls_is_ended(plan, monkeypatch):
    monkeypatch.setattr(stalled_builds, "SECONDS", 3)
    versions, said = plan({"a.py": "import nlopt"})
    assert versions["nlopt"] == "2" and "1 no longer builds" in said


def test_a_family_of_libraries_moves_together(revive, python_in, tmp_path):
    said = revive({"a.py": "import quimb", "requirements.txt": "quimb\nquimb-extra"}).output
    code = "import quimb, quimb_extra; print(quimb.version, quimb_extra.version)"
    assert python_in(tmp_path / ".venv-revived", code) == "2 1\n", said

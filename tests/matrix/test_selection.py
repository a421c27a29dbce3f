from pathlib import Path

import pytest
from packaging.requirements import Requirement

from jaxcompat._catalog.releases import NEWEST, OLDEST_SUPPORTED, RELEASES
from jaxcompat._matrix import environments
from jaxcompat._matrix.environments import KNOWN_GOOD
from jaxcompat._matrix.project import read_project
from jaxcompat._matrix.requirement import passing_span
from jaxcompat._matrix.workspace import Result, Status


def test_the_table_spans_the_supported_releases_in_order():
    listed = [each.release for each in KNOWN_GOOD]
    assert listed == sorted(set(listed) & set(RELEASES))
    assert (listed[0], listed[-1]) == (OLDEST_SUPPORTED, NEWEST)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (">=0.5.2,<0.6.1", "0.5.2 0.5.3 0.6.0"),
        ("0.6.2, 0.4.30", "0.4.30 0.6.2"),
        ("0.6.*", "0.6.0 0.6.1 0.6.2"),
    ],
)
def test_ranges(text, expected):
    assert [each.jax for each in environments.in_range(text)] == expected.split()


@pytest.mark.parametrize("text", ["newest", "<0.4", "0.6.2,0.4.32"])
def test_a_range_with_nothing_in_it(text):
    with pytest.raises(ValueError, match=r"not a release|no installable JAX"):
        environments.in_range(text)


def test_a_sample_keeps_the_oldest_and_the_last_of_each_series():
    sample = environments.sampled(environments.in_range(">=0.4.34,<0.7"))
    assert [each.jax for each in sample] == ["0.4.34", "0.4.38", "0.5.3", "0.6.2"]


@pytest.mark.parametrize(
    ("outcomes", "line"),
    [
        ("++++", ">=0.4.30"),
        ("++--", ">=0.4.30,<=0.5.3"),
        ("+-++", ">=0.6.2"),
        ("+?+-", "==0.6.2"),
        ("-??-", None),
    ],
)
def test_the_requirement_covers_only_passes(outcomes, line):
    statuses = {"+": Status.PASSED, "-": Status.FAILED, "?": Status.INSTALL_FAILED}
    rows = environments.in_range(f"0.4.30,0.5.3,0.6.2,{NEWEST}")
    results = [Result(row, statuses[o], Path()) for row, o in zip(rows, outcomes, strict=True)]
    span = passing_span(results)
    assert (span and span.bounds) == line
    assert (span and span.requirement) == ("jax==0.6.2" if line == "==0.6.2" else None)


def test_a_package_is_installed_with_its_tests_on_a_python_it_allows(tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        '\ufeff[project]\nname = "x"\nrequires-python = "<3.11"\noptional-dependencies.test = []',
        encoding="utf-8",
    )
    project = read_project(tmp_path, ["python", "-m", "pytest"], ["optax"])
    assert project.requirements == ("optax", "-e .[test]", "pytest")
    assert project.python_for(KNOWN_GOOD[0]) == "3.10"


def test_a_folder_of_scripts_uses_its_requirements_and_this_jaxcompat(tmp_path):
    (tmp_path / "requirements.txt").write_text("jaxcompat\n")
    listed, ours = read_project(tmp_path, ["python", "x.py"], []).requirements
    assert listed == "-r requirements.txt"
    assert ours.startswith(("jaxcompat @ ", "jaxcompat=="))


def project_of(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return read_project(folder, [], [])


PACKAGE = '[project]\nname = "x"\n'
GROUPS = """[dependency-groups]
dev = ["ruff"]
Tests = ["chex", "jax[cuda12]==0.6.0", {include-group = "base"}]
base = ["absl-py", {include-group = "tests"}]
"""


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"setup.py": "setup(extras_require={'tests': x, 'dev': y})"}, ["-e .[tests]"]),
        ({"setup.py": "", "setup.cfg": "[options.extras_require]\ndev =\n  a"}, ["-e .[dev]"]),
        ({"setup.py": "", "requirements-test.txt": ""}, ["-e .", "-r requirements-test.txt"]),
        ({"pyproject.toml": PACKAGE + GROUPS}, ["-e .", "chex", "absl-py"]),
        ({"pyproject.toml": '[tool.poetry.group.test.dependencies]\na = ">=2"'}, ["a>=2"]),
    ],
)
def test_what_the_tests_need_is_installed(tmp_path, files, expected):
    assert list(project_of(tmp_path, files).requirements) == expected


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ({"x/a.py": "import jaxcompat.numpy as jnp"}, ["jaxcompat-runtime"]),
        ({"setup.py": "setup(install_requires=['jaxcompat>=0.2'])"}, ["jaxcompat"]),
        ({"setup.py": "setup(install_requires=['jaxcompat_runtime'])"}, ["jaxcompat-runtime"]),
        ({"requirements.txt": "jaxcompat @ file:///mine", "a.py": "import jaxcompat"}, []),
        ({"env/pyvenv.cfg": "", "env/a.py": "import jaxcompat"}, []),
    ],
)
def test_a_library_that_uses_the_mirror_gets_it(tmp_path, monkeypatch, files, names):
    # As from a checkout. tox installs a wheel, from which the runtime cannot be built.
    monkeypatch.setattr("jaxcompat._matrix.ourselves.distributions", lambda name: [])
    lines = project_of(tmp_path, files).requirements
    assert [Requirement(line).name for line in lines if line[0] != "-"] == names


@pytest.mark.parametrize(
    "files",
    [
        {"setup.py": "OLDEST = '3.11'\nsetup(python_requires=f'>={OLDEST}')"},
        {
            "setup.cfg": "[options]\npython_requires = >= 3.11 # ok",
            "env.yml": "dependencies: [python=3.9]",
        },
        {
            "pyproject.toml": PACKAGE + 'requires-python=">=3.11"\n[tool.pixi.dependencies]\n'
            'python="3.9"'
        },
    ],
)
def test_the_pythons_are_those_that_the_package_declares(tmp_path, files):
    assert str(project_of(tmp_path, files).pythons) == ">=3.11"


def test_a_group_that_cannot_be_read(tmp_path):
    with pytest.raises(ValueError, match=r"pyproject\.toml"):
        project_of(tmp_path, {"pyproject.toml": "[dependency-groups]\ntest = [1]"})

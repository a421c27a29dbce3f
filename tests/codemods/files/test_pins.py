import pytest

from jaxcompat._catalog.releases import NEWEST, release
from jaxcompat_codemods._settings import Configuration

TARGET = (release("0.6.2"),)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("requirements.txt", "numpy\r\nJAX[cuda12] >= 0.3, <0.4  # old\r\n"),
        ("requirements-dev.txt", "\njaxlib==0.4.13+cuda11 ; python_version < '3.12' \\\n"),
        ("requirements/gpu.in", "\njax~=0.4.1"),
        ("pyproject.toml", "[project]\ndependencies = ['numpy<2', 'jax!=0.6.2']"),
        ("pyproject.toml", "[tool.poetry.dependencies]\njax = '^0.4.1'"),
        (
            "pyproject.toml",
            "[tool.poetry.dependencies]\njax = {extras = ['cpu'], version = '0.4.1'}",
        ),
        ("setup.py", "setup(\n    install_requires=['jax (<0.5)'])"),
        ("environment.yml", "dependencies:\n  - jax=0.4"),
    ],
)
def test_a_pin_that_excludes_the_target_is_found(project, run, name, text):
    project({name: text})
    [(pin, excluded)] = run(target=TARGET).pins
    assert (pin.line, excluded) == (2, TARGET)


@pytest.mark.parametrize(
    "text",
    ["jax", "jax>=0.4", "# jax==0.3", "jax-md==0.2", "pyjax<0.1", "jaxlib==0.6.2+cuda", "jax=0.6"],
)
def test_other_lines_are_no_such_pin(project, run, text):
    project({"requirements.txt": text})
    assert run(target=TARGET).pins == []


def test_the_project_above_a_named_file_is_read(project, run):
    project(
        {"pyproject.toml": "[project]\ndependencies = ['jaxcompat', 'jax<0.6']", "src/a.py": ""}
    )
    report = run("src/a.py", target=(release("0.5.3"), *TARGET))
    assert report.declares_jaxcompat
    assert [pin.excluded for pin in report.pins] == [TARGET]


def test_an_unreadable_list_is_a_warning(project, run):
    project({"pyproject.toml": "name = {{ template }}"})
    report = run()
    assert "pins not read" in report.problems[0].reason
    assert report.exit_code == 0


@pytest.mark.parametrize(
    ("requirement", "floor"),
    [
        ("jax[cpu]>=0.4.20", "0.4.20"),
        ("jax>0.4.20,<0.5", "0.4.21"),
        ("jax~=0.5.1", "0.5.1"),
        ("jax==0.4.20", NEWEST),
        ("jax>=0.3", NEWEST),
        ("jax<0.5", NEWEST),
        ("jax", NEWEST),
    ],
)
def test_the_default_target_starts_at_a_supported_lower_bound(project, requirement, floor):
    root = project({"pyproject.toml": f"[project]\ndependencies = ['{requirement}']"})
    target = Configuration({}).options_for(root / "src" / "a.py").target
    assert (str(target[0]), target[-1]) == (str(floor), NEWEST)
    assert Configuration({"target": TARGET}).options_for(root / "a.py").target == TARGET


def test_a_pin_inside_the_declared_range_is_fine(project, run):
    project(
        {"setup.py": "setup(install_requires=['jax>=0.4.20'])", "requirements.txt": "jax==0.5.0"}
    )
    assert run().pins == []

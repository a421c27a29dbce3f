"""`migrate` updates the requirements that hold a project back."""

import json
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from jaxcompat._catalog import stack
from jaxcompat._catalog.libraries import library
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._cli import main
from jaxcompat._era.migration import FILE_NAME

OLD = "import jax\nleaves = jax.tree_leaves(params)\n"
FLAX, NUMPY = library("flax").newest, stack.floor_beside(NEWEST, "numpy")
NNX, TFP = stack.LIMITS


@pytest.fixture
def migrate(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    Path(".git").mkdir()

    def migrate(files, *words, command="migrate"):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return CliRunner().invoke(main, [command, *(words or ["."])], catch_exceptions=False)

    return migrate


def sides(text):
    """`«old→new»` marks an edit."""
    parts = [part.split("→") for part in text.replace("»", "«").split("«")]
    old, new = ("".join(part[side] for part in parts) for side in (0, -1))
    return old, new.replace("JAX", str(NEWEST)).replace("FLAX", str(FLAX)).replace("NP", NUMPY)


FILES = [
    (
        "requirements.txt",
        "# jax==0.2.20 is best\r\nJax[cpu] == «0.2.20→JAX»  # jax==0.2.20\r\n"
        "jaxlib==«0.1.71+cuda111→JAX» ; sys_platform == 'linux'\r\njaxtyping==0.1\r\n"
        "numpy«>=1.19, !=1.20.1, <1.22→>=NP, !=1.20.1»\r\nflax«<0.4→>=FLAX»\r\noptax\r\nscipy>=1",
    ),
    ("requirements.txt", "jax«>=0.2.10,<0.3→>=0.4.13»\nflax~=«0.3.4→FLAX»\nnumpy<3\n"),
    (
        "requirements.txt",
        "jax==0.2.20; python_version < '3.9'\njax==«0.2.21→JAX»; python_version >= '3.9'\n",
    ),
    (
        "pyproject.toml",
        '[project]\nname = "jax-a"\nkeywords = ["jax"]\n'
        "dependencies = [\"jax==«0.2.20→JAX»\", 'flax («<0.4→>=FLAX»)']\n"
        '[project.optional-dependencies]\ngpu = [\n  "jax[cuda]==«0.2.20→JAX»",  # Big.\n]\n'
        '[dependency-groups]\ndev = ["numpy«==1.21.2→>=NP»"]\n',
    ),
    (
        "pyproject.toml",
        '[tool.poetry.dependencies]\npython = "^3.8"\njax = "^«0.2.20→JAX»"\n'
        'flax = { extras = ["all"], version = "«0.3.4→FLAX»" }\nnumpy = "«~1.21→>=NP»"\n',
    ),
    (
        "setup.py",
        "from setuptools import setup\nNEEDS = [\n    'jax==«0.2.20→JAX»',\n"
        '    "numpy«<1.22→>=NP»"]\nsetup(name="a", install_requires=NEEDS)\n',
    ),
    (
        "setup.cfg",
        "[options]\ninstall_requires =\n    jax==«0.2.20→JAX»  # Old.\n\tflax«<=0.3.4→>=FLAX»\n",
    ),
    ("Pipfile", '[packages]\njax = "==«0.2.20→JAX»"\n"flax" = {version = "==«0.3.4→FLAX»"}\n'),
    (
        "environment.yml",
        "name: jax\ndependencies:\n  - python=«3.8→3.12»\n  - numpy«=1.21.2=py38_0→>=NP»\n"
        "  - conda-forge::jax=«0.2.20=pyhd8ed1ab_0→JAX»\n  - pip:\n    - 'flax==«0.3.4→FLAX»'\n",
    ),
    ("environment.yml", "dependencies: ['jax=«0.2.20→JAX»=*cuda*', numpy«<1.22→>=NP»]\n"),
    ("requirements.txt", "jax[cuda]==«0.2.20→JAX» -f https://example.org/jax.html\n"),
    ("setup.py", 'setup(extras_require={"jax": ["jax==«0.2.20→JAX»"]})\n'),
    ("pixi.toml", '[dependencies]\njax = "«>=0.2.20,<0.3→>=0.4.13»"\n'),
]


@pytest.mark.parametrize(("name", "text"), FILES, ids=[name for name, _ in FILES])
def test_each_format_keeps_its_style(migrate, name, text):
    old, new = sides(text)
    output = migrate({"a.py": OLD, name: old}).stdout
    assert Path(name).read_bytes().decode() == new
    assert f"In {name}:" in output and ", change `" not in output
    assert ", change" not in migrate({}).stdout
    assert Path(name).read_bytes().decode() == new


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_an_encoding_stays(migrate, encoding):
    old, new = (each.encode(encoding) for each in sides("jax==«0.2.20→JAX»\r\n# Größe\r\n"))
    migrate({"a.py": OLD, "requirements.txt": old})
    assert Path("requirements.txt").read_bytes() == new


def test_the_diff_applies_even_where_a_file_is_both_code_and_requirements(migrate):
    script = '# /// script\n# dependencies = ["jax==«0.2.20→JAX»"]\n# ///\n'
    (old, new), (old_list, new_list) = sides(script), sides("jax==«0.2.20→JAX»\n")
    files = {"a.py": old + OLD, "b.py": OLD, "requirements.txt": old_list}
    done = migrate(files, "--diff", ".")
    assert {name: Path(name).read_text() for name in files} == files
    subprocess.run(["git", "apply"], input=done.stdout_bytes, check=True)
    assert Path("a.py").read_text() == new + OLD.replace("jax.", "jax.tree_util.")
    assert Path("requirements.txt").read_text() == new_list


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("setup.py", "V = '0.2.20'\nsetup(install_requires=[f'jax=={V}', 'numpy<2'])", "certain"),
        ("setup.py", "setup(name='jax', install_requires=['jax==0.2.20'])", "certain"),
        ("requirements.txt", "jax @ git+https://example.org/jax@jax-v0.2.20\n", "certain"),
        ("requirements.txt", "jax==0.2.20 \\\n  --hash=sha256:00\n", "is a lock"),
        (
            "requirements.txt",
            "# This file is autogenerated by pip-compile\njax==0.2.20",
            "is a lock",
        ),
        ("poetry.lock", '[[package]]\nname = "jax"\nversion = "0.2.20"\n', "is a lock"),
        ("Dockerfile", "RUN pip install jax==0.2.20\n", f"to `jax=={NEWEST}`"),
    ],
)
def test_what_cannot_be_edited_for_certain_is_named(migrate, name, text, said):
    assert said in migrate({"a.py": OLD, name: text}).stdout
    assert Path(name).read_text() == text


def test_requirements_wait_for_the_last_step(migrate):
    files = {"a.py": OLD, "b.py": OLD, "requirements.txt": "jax==0.2.20\n"}
    assert "since b.py is still to be migrated" in migrate(files, "a.py").stdout
    assert "only some rules" in migrate({}, "--select", "call-form", "b.py").stdout
    assert Path("requirements.txt").read_text() == "jax==0.2.20\n"
    migrate({}, "b.py")
    assert Path("requirements.txt").read_text() == f"jax=={NEWEST}\n"


@pytest.mark.parametrize("code", ["import jax\nprint 1\n", "from flax import nn\nnn.Module\n"])
def test_a_project_that_did_not_move_keeps_its_pins(migrate, code):
    pins = "jax==0.2.20\nflax==0.3.4\n"
    assert "Left requirements.txt" in migrate({"a.py": code, "requirements.txt": pins}).stdout
    assert Path("requirements.txt").read_text() == pins


def test_no_pin_moves_before_the_era_is_recorded(migrate):
    Path(FILE_NAME).symlink_to("elsewhere")
    done = migrate({"a.py": "import jax\n", "requirements.txt": "jax==0.2.20\n"})
    assert (done.exit_code, Path("requirements.txt").read_text()) == (2, "jax==0.2.20\n")


def test_a_finding_that_only_the_old_pin_shows_stays_open(migrate):
    # JAX 0.3.15 came out beside a flax whose keys were today's already.
    code = f"{OLD}import flax.linen as nn\nnn.Dense(2).init(key, x)\n"
    files = {"a.py": code, "requirements.txt": "jax==0.3.15\nflax==0.4.0\n"}
    first = json.loads(migrate(files, "--format", "json", ".").stdout)
    assert [each["new"] for each in first["requirements"]] == [f"jax=={NEWEST}", f"flax=={FLAX}"]
    left = [each["message"] for each in first["findings"] if not each["fixed"]]
    again = json.loads(migrate({}, "--format", "json", ".", command="check").stdout)
    assert any("flax 0.4.1" in each for each in left)
    assert [each["message"] for each in again["findings"]] == left


def test_a_maintained_project_and_a_later_pin_are_left_alone(migrate):
    files = {
        "requirements.txt": "jax>=0.4.30\nflax>=0.8\noptax==99.0\n",
        "viewer/show.py": "import numpy\n",
        "viewer/requirements.txt": "numpy==1.21.0\n",
        "requirements-oldest.txt": "jax==0.4.30\nflax==0.8.0\nnumpy==1.24.0\n",
    }
    migrate({"a.py": OLD, **files})
    assert {name: Path(name).read_text() for name in files} == files


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("jax==0.6.2", f"jax=={NNX.last_jax}"),
        (f"jax=={NNX.first_failing}", f"jax=={NNX.last_jax}"),
        ("jax[cpu]", f"jax[cpu]<{NNX.first_failing}"),
        ("jax>=0.6.2", f"jax>=0.6.2,<{NNX.first_failing}"),
    ],
)
def test_jax_is_capped_for_a_library_that_fails_on_the_newest(migrate, old, new):
    output = migrate({"a.py": "from flax import nnx\n", "requirements.txt": old}).stdout
    assert (Path("requirements.txt").read_text(), NNX.reason in output) == (new, True)
    assert "exclude" not in migrate({}, command="check").stdout


def test_a_dead_end_is_named(migrate):
    code = "import tensorflow_probability as tfp\ntfp.substrates.jax.distributions\n"
    done = migrate({"a.py": code, "requirements.txt": "jax\ntensorflow-probability\n"})
    assert (done.exit_code, TFP.substitute in done.stdout) == (1, True)
    assert migrate({"requirements.txt": f"jax\n{TFP.substitute}\n"}).exit_code == 0


def test_what_may_still_stand_in_the_way_is_said(migrate):
    needs = '["jax[cuda11_pip]==0.2.20", "equinox==0.1.0", "pandas==1.1"]'
    project = f'[project]\nrequires-python = ">=3.8"\ndependencies = {needs}\n'
    output = migrate({"a.py": OLD, "pyproject.toml": project}).stdout
    for words in ("jax[cuda12]", "changed in equinox", "needs Python 3.12", "too: pandas."):
        assert words in output


def test_a_doubt_stays_open_once_the_pin_has_moved(migrate):
    code = f"{OLD}\ndef options(eqn):\n    return dict(eqn.params)\n"
    assert migrate({"a.py": code, "requirements.txt": "jax==0.4.30\n"}).exit_code == 1
    assert Path("requirements.txt").read_text() == f"jax=={NEWEST}\n"
    assert migrate({}).exit_code == 1
    assert migrate({}, "--ignore", "run-time-change", ".").exit_code == 0
    assert migrate({}).exit_code == 0


def test_a_cap_on_python_that_rules_jax_out_is_said(migrate):
    poetry = '[tool.poetry.dependencies]\npython = ">=3.8,<3.11"\njax = "0.4.3"\n'
    files = {"pyproject.toml": poetry, "a.py": "import jax\njax.tree_map(abs, [])\n"}
    assert "cannot be installed on the Pythons" in migrate(files).output

"""JAX before 0.4.13, with a stand-in for micromamba that records what it is asked."""

import runpy
import sys
from datetime import date
from itertools import islice

import pytest

from jaxcompat._catalog.releases import release
from jaxcompat._matrix import conda
from jaxcompat._revive import RevivalError
from jaxcompat._verify.stacks import stacks_for

MICROMAMBA = """\
import json, pathlib, sys
with open(sys.argv[0] + ".log", "a") as log:
    print(*sys.argv[1:], file=log)
if sys.argv[1] == "search":
    builds = "0.1.69 py37h", "0.1.75 py39h", "0.3.14 cpu_py310h", "0.3.15 cpu_py310h", \\
        "0.3.15 cuda112py310h", "0.3.20 cpu_py39h"
    packages = [
        dict(zip(("version", "build"), each.split()), name="jaxlib", depends=["numpy >=1.19,<2"])
        for each in builds
    ]
    print(json.dumps({"result": {"pkgs": packages}}))
elif "jaxlib==0.3.20" in sys.argv:
    sys.exit("no space left")
else:
    prefix = pathlib.Path(sys.argv[sys.argv.index("-p") + 1])
    metadata = "jaxlib-0.dist-info/METADATA", "jaxlib-0.dist-info/RECORD"
    for name in ("jaxlib/xla_client.py", *metadata):
        file = prefix / "lib/python3.10/site-packages" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
"""


@pytest.fixture
def asked(tmp_path, monkeypatch):
    program = tmp_path / "micromamba"
    program.write_text(f"#!{sys.executable}\n{MICROMAMBA}")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(conda, "kept_folder", lambda name: tmp_path)
    return lambda: program.with_suffix(".log").read_text().splitlines()


@pytest.mark.parametrize(
    ("jax", "jaxlibs"),
    [
        ("0.2.20", ["0.1.75"]),  # uv cannot use the Python 3.7 of jaxlib 0.1.69.
        ("0.3.15", ["0.3.15", "0.3.14"]),
        ("0.3.23", ["0.3.20", "0.3.15"]),
        ("0.4.12", []),
    ],
)
def test_the_builds_are_those_that_jax_accepts_and_the_nearest_is_first(asked, jax, jaxlibs):
    assert [str(each.jaxlib) for each in conda.builds_for(release(jax))] == jaxlibs


def test_the_stand_ins_for_a_release_get_further_from_it(asked):
    found = stacks_for(release("0.2.6"), date(2020, 12, 1), None)
    assert [each.environment.jax for each in islice(found, 4)] == [
        *("0.2.6", "0.2.8", "0.2.11", "0.2.17")
    ]


def test_an_interpreter_is_installed_once_and_lends_its_jaxlib(asked, tmp_path):
    build = conda.builds_for(release("0.3.15"))[0]
    interpreter = conda.interpreter_with(build)
    assert conda.interpreter_with(build) == interpreter
    (created,) = (each for each in asked() if each.startswith("create"))
    assert created.endswith("--override-channels -c conda-forge python=3.10 jaxlib==0.3.15")
    borrower = tmp_path / "venv/lib/python3.10/site-packages"
    borrower.mkdir(parents=True)
    conda.lend_jaxlib(interpreter, tmp_path / "venv")
    assert (borrower / "jaxlib/xla_client.py").exists()
    assert [each.name for each in (borrower / "jaxlib-0.dist-info").iterdir()] == ["METADATA"]


def test_the_oldest_jaxlib_gets_the_names_that_earlier_releases_ask_for(asked):
    interpreter = conda.interpreter_with(conda.builds_for(release("0.2.10"))[0])
    (jaxlib,) = interpreter.parents[1].glob("lib/*/site-packages/jaxlib")
    client = runpy.run_path(jaxlib / "xla_client.py", {"make_cpu_client": object})
    assert client["get_local_backend"]() is client["get_local_backend"]("cpu")
    with pytest.raises(RuntimeError, match="no GPU"):
        runpy.run_path(jaxlib / "cusolver.py")["__getattr__"]("potrf")()


def test_a_failure_is_reported_and_not_taken_for_an_interpreter(asked, monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    build = conda.builds_for(release("0.3.23"))[0]
    for _ in range(2):
        with pytest.raises(RevivalError, match="no space left"):
            conda.interpreter_with(build)
    assert all(each.endswith("--offline") for each in asked())

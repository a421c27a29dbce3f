"""Releases that do not exist yet, made from the newest that does."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tools.future_jax import VERSION, write_future

pytestmark = [
    pytest.mark.skipif(versions.installed() < NEWEST, reason="the future follows the newest JAX"),
    pytest.mark.xdist_group("future"),
]

MODERN = Path(__file__).with_name("modern_program.py")
LOOK_UP_EVERYTHING = """
import json, sys, jaxcompat
jaxcompat.install(as_of="0.2.20")
from jaxcompat._catalog import index, model
found = {}
for entry in index.everything():
    if isinstance(entry, model.Removed | model.CallChange) and entry.package.startswith("jax"):
        try:
            __import__(entry.owner)
            getattr(sys.modules[entry.owner], entry.name)
            found[entry.path] = None
        except (AttributeError, ImportError) as error:
            found[entry.path] = str(error)
print(json.dumps(found))
"""
OLD_PROGRAM = """
import jax, jax.numpy as jnp
from jax import core
from jax.abstract_arrays import ShapedArray
from jax.config import config
from jax.experimental import callback, host_callback, loops, maps
from jax.util import partial

add_p = core.Primitive("add")
add_p.def_abstract_eval(lambda x, *, amounts: ShapedArray(x.shape, x.dtype))
print(jax.eval_shape(partial(add_p.bind, amounts=[1]), 1.0).shape)
key = jax.random.PRNGKey(0)
print(jnp.take(jnp.arange(3), jnp.array([7])), jax.random.randint(key, (3,), 0, 100))
"""


def run(*arguments, folder=None):
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    if folder:
        environment["PYTHONPATH"] = str(folder)
    command = [sys.executable, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def futures(tmp_path_factory):
    folders = {percent: tmp_path_factory.mktemp("future") for percent in (3, 100)}
    return {n: (folder, write_future(folder, n, seed=1)) for n, folder in folders.items()}


@pytest.fixture(scope="module")
def working_today():
    found = json.loads(run("-c", LOOK_UP_EVERYTHING).stdout)
    return {path for path, error in found.items() if error is None}


def lost_in(folder, working_today):
    found = json.loads(run("-c", LOOK_UP_EVERYTHING, folder=folder).stdout)
    return {path: found[path] for path in working_today if found[path]}


def test_an_ordinary_release_costs_few_names(futures, working_today):
    assert len(working_today) > 1500
    assert len(lost_in(futures[3][0], working_today)) <= 0.02 * len(working_today)


def test_each_name_that_is_lost_says_why(futures, working_today):
    folder, changed = futures[100]
    lost = lost_in(folder, working_today)
    assert len(lost) > 50
    for path, error in lost.items():
        assert f"{path} on JAX {VERSION}" in error
        assert f"knows JAX up to {NEWEST}: upgrade jaxcompat" in error
    bystanders = [path for path in lost if path.rpartition(".")[2] not in changed]
    assert len(bystanders) <= 0.02 * len(working_today), bystanders


def test_modern_code_is_unharmed_though_every_private_name_changes(futures):
    folder = futures[100][0]
    plain = run(MODERN, folder=folder)
    served = run("-m", "jaxcompat", "run", "--as-of", str(NEWEST), MODERN, folder=folder)
    assert served.stdout == plain.stdout
    assert "Warning" not in served.stderr


def test_old_code_keeps_its_modules_and_its_numbers(futures):
    old = run(
        "-m", "jaxcompat", "run", "--as-of", "0.2.20", "-c", OLD_PROGRAM, folder=futures[100][0]
    )
    assert old.stdout == "()\n[2] [88 11 77]\n"


def test_old_code_keeps_its_numbers_when_the_new_uniform_becomes_the_default(tmp_path):
    write_future(tmp_path, 0, seed=1)
    flags, old = tmp_path / "jax/_src/config.py", "'jax_legacy_random_uniform',\n    default=True"
    flags.write_text(flags.read_text().replace(old, old.replace("True", "False")))
    draw = "print(jax.random.uniform(jax.random.key(0), (9,)).tolist())"
    code = f"import jax; {draw}; jax.config.update('jax_legacy_random_uniform', False); {draw}"
    kept, chosen = run("-c", code).stdout.splitlines()
    assert run("-c", code, folder=tmp_path).stdout.splitlines() == [chosen, chosen] != [kept] * 2
    served = run("-m", "jaxcompat", "run", "--as-of", "0.6.2", "-c", code, folder=tmp_path)
    assert served.stdout.splitlines() == [kept, chosen]

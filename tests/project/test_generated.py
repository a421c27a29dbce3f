"""Run `python -m tools.generate` when one of these fails."""

import ast
import subprocess
import sys

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import homes, versions
from tools import generate

on_newest = pytest.mark.skipif(versions.installed() < NEWEST, reason="stubs show the newest JAX")


def stale(wanted, on_disk):
    found = {path: path.read_text(encoding="utf-8") for path in on_disk}
    return sorted(path for path in wanted.keys() | found if wanted.get(path) != found.get(path))


def imported_by_stubs():
    for file in generate.stubs_on_disk():
        for node in ast.parse(file.read_bytes()).body:
            if isinstance(node, ast.ImportFrom) and f"{node.module}.".startswith("jax."):
                yield from (
                    f"{node.module}.{alias.name}".removesuffix(".*") for alias in node.names
                )


def exists(path):
    try:
        homes.load(path)
    except (AttributeError, ImportError) as error:
        # Some modules need a package that is not installed here.
        return not (getattr(error, "name", None) or "jax").startswith("jax") and isinstance(
            error, ImportError
        )
    return True


def test_the_reference_is_current():
    assert stale(generate.pages(), generate.pages_on_disk()) == []


@on_newest
def test_the_stubs_are_current():
    if versions.installed() == NEWEST:
        assert stale(generate.stubs(), generate.stubs_on_disk()) == []
    else:
        # A newer JAX may have more modules, but must still have all that the stubs lead to.
        assert [path for path in imported_by_stubs() if not exists(path)] == []


@on_newest
def test_a_type_checker_sees_the_real_signatures(tmp_path):
    pytest.importorskip("mypy")
    pairs = {
        "mirror.numpy.sin": "jax.numpy.sin",
        "mirror.numpy.product": "jax.numpy.prod",
        "mirror.tree_multimap": "jax.tree_util.tree_map",
        "mirrored_numpy.clip": "jax.numpy.clip",
        "relu": "jax.nn.relu",
    }
    imports = "import jax, jaxcompat as mirror, jaxcompat.numpy as mirrored_numpy\n"
    reveals = [f"reveal_type({name})\n" for pair in pairs.items() for name in pair]
    (tmp_path / "use.py").write_text(f"{imports}from jaxcompat.nn import relu\n{''.join(reveals)}")
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", tmp_path / "use.py"]
    done = subprocess.run(command, cwd=generate.ROOT, capture_output=True, text=True)
    types = [line.partition("Revealed type is ")[2] for line in done.stdout.splitlines()[:-1]]
    assert done.returncode == 0, done.stdout
    assert types[::2] == types[1::2]
    assert len(types) == 2 * len(pairs)
    assert '"Any"' not in types

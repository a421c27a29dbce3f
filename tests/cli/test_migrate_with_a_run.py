import importlib.metadata
import json
import shlex
import sys
import textwrap

import pytest

from jaxcompat._catalog.releases import release

INSTALLED = release(importlib.metadata.version("jax"))
PYTHON = shlex.quote(sys.executable)
needs_new_jax = pytest.mark.skipif(release("0.7.0") > INSTALLED, reason="nothing to migrate")


@pytest.fixture
def migrate(cli, tmp_path):
    def migrate(command, as_of, *options, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.py").write_text(textwrap.dedent(text))
        dated = ["--as-of", as_of] if as_of else []
        target = ["--target", str(INSTALLED)]
        return cli("migrate", *dated, *target, "--run", command, *options, ".")

    return migrate


@needs_new_jax
def test_what_the_run_met_is_rewritten_and_what_it_ruled_out_is_not(migrate, tmp_path):
    library = """\
        import jax
        import jax.numpy as jnp
        from jax import tree_multimap

        def halves(x): return x.split(2)
        def words(x, separator): return x.split(separator)
        def length(x): return jnp.linalg.norm(x)
        def number(x): return float(jnp.atleast_1d(x))
        def solve(a, b): return jnp.linalg.solve(a, b)
        def count(): return jax.lax.fori_loop(0, 3, lambda i, n: n + 1, 0)
        def unused(x):
            return jnp.linalg.norm(x)
    """
    tests = """\
        import jax.numpy as jnp
        from library import *

        def test_all():
            assert len(halves(jnp.ones(4))) == len(words("a b", " ")) == 2
            assert (length([3.0, 4.0]), number(jnp.ones(1)), count()) == (5, 1, 3)
            assert solve(jnp.eye(2), jnp.ones(2)).shape == (2,)

        def test_wrong():
            assert False
    """
    command = f"{PYTHON} -m pytest -q -p no:cacheprovider"
    done = migrate(command, "0.3.15", "--format", "json", library=library, test_library=tests)
    report, migrated = json.loads(done.stdout), (tmp_path / "library.py").read_text()

    assert report["run"]["proven"], report["run"]
    assert report["run"]["after"] == {"status": 1, "passed": ["test_library::test_all"]}
    assert "jaxcompat" not in migrated
    for code in ("jnp.split(x, 2)", "x.split(separator)", "norm(jnp.asarray(x))", "np.squeeze("):
        assert code in migrated
    unreached = {(each["path"], each["line"]) for each in report["run_time_places"]}
    assert (unreached, done.returncode) == ({("library.py", len(migrated.splitlines()))}, 1)


@needs_new_jax
def test_an_old_kind_of_value_is_kept_once_the_program_fails_without_it(migrate, tmp_path):
    script = """\
        import jax, jax.numpy as jnp
        print(jax.jit(lambda: jnp.ones(int(jnp.array(2))))().tolist())
    """
    (tmp_path / "requirements.txt").write_text("jax==0.2.20\n")
    done = migrate(f"{PYTHON} script.py", None, "--mirror", script=script)
    assert "jaxcompat.v0_2_20.numpy" in (tmp_path / "script.py").read_text()
    assert ("The output is the same." in done.stdout, done.returncode) == (True, 0)


def test_another_output_is_a_failure_and_an_old_dependency_is_named(migrate):
    files = {
        "script": "import old\nprint(old.product())\n",
        "old": "import numpy\nproduct = lambda: numpy.float(6) if hasattr(numpy, 'float') else 0\n",
    }
    done = migrate(f"{PYTHON} script.py", "0.3.15", "--exclude", "old.py", **files)
    assert "Line 1 of the output was `6.0`, and is `0`." in done.stdout
    assert ("still need old JAX: old." in done.stdout, done.returncode) == (True, 1)


def test_a_command_that_runs_none_of_the_code_changes_nothing(migrate, tmp_path):
    done = migrate("exit 3", "0.3.15", script="import numpy\nnumpy.float\n")
    assert (done.returncode, "exited with 3 and ran no line" in done.stderr) == (2, True)
    assert "numpy.float" in (tmp_path / "script.py").read_text()


@needs_new_jax
def test_a_cache_that_was_given_tracers_still_tells_them_apart(migrate, tmp_path):
    script = """\
        import functools
        import jax

        @functools.lru_cache(maxsize=8)
        def square(x, pair): return x * x + pair[0]

        @functools.cache
        def cube(x): return x**3

        @functools.lru_cache
        def plain(n): return n

        def total(x, y): return square(x, (x, 0)) + square(x, (x, 0)) + square(y, (x, 0)) + cube(y)

        print(jax.jit(total)(2.0, 3.0), square.cache_info().hits, plain(1))
    """
    done = migrate(f"{PYTHON} script.py", "0.4.30", script=script)
    migrated = (tmp_path / "script.py").read_text()
    for code in ("@methods.lru_cache(maxsize=8)", "@methods.lru_cache(None)", "@functools.lru_"):
        assert code in migrated
    assert "The output is the same." in done.stdout

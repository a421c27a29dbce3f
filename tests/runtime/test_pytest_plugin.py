import subprocess
import sys

import pytest


@pytest.fixture
def run_pytest(tmp_path):
    def run(conftest, test, *flags):
        (tmp_path / "conftest.py").write_text(conftest)
        (tmp_path / "test_it.py").write_text(f"def test_it():\n    {test}")
        command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", *flags]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_inert_without_its_flag(run_pytest):
    loaded = "[name for name in __import__('sys').modules if name.startswith('jax')]"
    done = run_pytest("", f"assert 'jaxcompat._runtime.install' not in {loaded}")
    assert "1 passed" in done.stdout


@pytest.mark.parametrize(
    ("flag", "answer", "header"),
    [
        ("--jaxcompat", "2.0", "JAX 0.3.4: jax.test_util.JaxTestCase was removed"),
        ("--jaxcompat-as-of=2021-09-10", "2.0", "JAX 0.2.20: --jaxcompat-as-of is 2021-09-10"),
    ],
)
def test_conftest_and_tests_get_old_jax(run_pytest, flag, answer, header):
    take = "import jax.numpy as jnp; got = jnp.take(jnp.arange(3.0), jnp.array(7))"
    conftest = "from jax import tree_multimap\nfrom jax.test_util import JaxTestCase"
    done = run_pytest(conftest, f"{take}; assert str(got) == {answer!r}", flag)
    assert "1 passed" in done.stdout, done.stdout + done.stderr
    assert f"\njaxcompat: results of {header}" in done.stdout.partition("collected")[0]


def test_a_wrong_release_is_a_usage_error(run_pytest):
    done = run_pytest("", "assert False", "--jaxcompat-as-of", "0.3.99")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "there is no JAX 0.3.99" in done.stderr


def test_pytest_does_not_compile_the_runtime_again(run_pytest):
    conftest = "import jaxcompat._runtime.scope"
    loader = "type(__import__('sys').modules['jaxcompat._runtime.scope'].__loader__).__name__"
    done = run_pytest(conftest, f"assert {loader} == 'SourceFileLoader'")
    assert "1 passed" in done.stdout, done.stdout


def test_advice_on_a_failed_test_outlasts_later_tests(run_pytest):
    conftest = "from jaxcompat._runtime import failure\nfailure.watch('jaxcompat._revive.advice')"
    done = run_pytest(conftest, "import dm_control\ndef test_later(): pass")
    assert "1 failed, 1 passed" in done.stdout
    assert done.stderr.count("--with dm-control") == 1

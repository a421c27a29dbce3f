import re
import sys
import textwrap

import pytest
from click.testing import CliRunner

from jaxcompat._jax import versions
from tools.old_suites import known, suite
from tools.old_suites.__main__ import main

# The installed JAX plays the real release, so these tell the two runs apart by other means.
TESTS = """
    import os, sys, unittest
    from absl.testing import parameterized

    IS_OURS = "jaxcompat" in sys.modules

    class Test(parameterized.TestCase):
        def test_a_crash(self):
            if IS_OURS:
                os.abort()

        def test_passes(self):
            pass

        def test_has_the_entries_of_the_tool(self):
            if IS_OURS:
                from jax._src.tree_util import _process_pytree

                assert _process_pytree(sum, [1, 2])[0] == 3

        def test_never_passes(self):
            self.fail()

        def test_passes_only_for_us(self):
            assert IS_OURS

        @unittest.skipIf(IS_OURS, "we skip it")
        def test_skipped(self):
            pass

        def test_wording(self):
            self.assertFalse(IS_OURS, "other words")

        @parameterized.named_parameters([("bool" if IS_OURS else "bool_", 1)])
        def test_renamed(self, _):
            pass
"""
KNOWN = """
    [[wording]]
    reason = "It says so in other words."
    error = "other words"
    tests = ["api.test_wording", "api.test_a_crash"]
"""


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "jax").mkdir(), (tmp_path / "tests").mkdir()
    (tmp_path / "jax" / "version.py").write_text(f'_version = "{versions.installed()}"')
    (tmp_path / "tests" / "api_test.py").write_text(textwrap.dedent(TESTS))
    (tmp_path / "tests" / "pjit_test.py").write_text("raise SystemExit")
    return tmp_path


def score(checkout):
    words = [checkout, "--real", sys.executable, "--cache", checkout / "cache"]
    return CliRunner().invoke(main, list(map(str, words)))


def test_only_what_passes_on_the_real_release_counts(checkout, monkeypatch):
    monkeypatch.setattr(known, "FILE", checkout / "known.toml")
    known.FILE.write_text(KNOWN)
    result = score(checkout)
    *failures, _, _, total, last = result.output.splitlines()
    assert [line.split(":")[0] for line in failures] == [
        "FAILED api_test.py Test.test_a_crash",
        "SKIPPED api_test.py Test.test_skipped",
    ]
    assert total.split() == ["total", "6", "3", "1", "2"]
    assert (last, result.exit_code) == ("Score: 50.0% of 6 tests", 1)


def test_the_interpreter_must_have_the_checkouts_release(checkout):
    (checkout / "jax" / "version.py").write_text('__version__ = "0.2.20"')
    assert "not 0.2.20" in score(checkout).output


def test_another_folder_is_refused(tmp_path):
    assert "is not a checkout of JAX" in score(tmp_path).output


def test_samples_grow_with_the_share_and_change_with_the_seed():
    methods = {f"T.test{n}_{case}": f"T.test{n}" for n in range(100) for case in range(3)}
    small, large = (set(suite.sample("f", methods, share, None, 0)) for share in (0.2, 0.5))
    assert small < large < set(methods)
    assert small != set(suite.sample("f", methods, 0.2, None, 1))
    one_each = suite.sample("f", methods, 1.0, 1, 0)
    assert sorted(map(methods.get, one_each)) == sorted(set(methods.values()))


def test_known_differences_are_of_the_kinds_that_the_file_describes():
    listed = known.differences()
    assert {each.kind for each in listed} == set(
        re.findall(r"(?m)^#   (\w+)", known.FILE.read_text())
    )
    assert all(each.reason and each.error and each.tests for each in listed)

import numpy as np
import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged, migrate

IN_A_TEST = "class Sums(absltest.TestCase):\n    def test(self): self.{}(a, b)\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from collections import Mapping\n", "from collections.abc import Mapping\n"),
        (IN_A_TEST.format("assertEquals"), IN_A_TEST.format("assertEqual")),
        ("import time\ntime.clock()\n", "import time\ntime.process_time()\n"),
        ("import scipy\nscipy.zeros(2)\n", "import numpy as np\nnp.zeros(2)\n"),
    ],
)
def test_a_name_gets_its_new_spelling(before, after):
    assert_migrates(before, after)


@pytest.mark.parametrize(
    "source",
    [
        "try:\n    from collections.abc import Set\nexcept ImportError:\n"
        "    from collections import Set\n",
        "import sys, time\nnow = time.clock if sys.version_info < (3,) else time.time\n",
        "class T:\n    def assert_(self): ...\n    def test(self): self.assert_()\n",
        "import numpy as np\nnp.testing.assert_(x)\n",
        "class Solver(Base):\n    def step(self): self.assert_(x)\n",
        "def f(scipy): return scipy.zeros(2)\n",
    ],
)
def test_code_with_its_own_way_round_stays(source):
    assert_unchanged(source)


def test_a_removed_module_is_reported():
    assert_reported("from pkg_resources import parse_version\n", "python-name", "importlib")


def test_what_has_no_new_spelling_still_runs():
    source = """
        import collections, inspect, scipy
        import numpy as np
        systems = np.stack([np.eye(2), 2 * np.eye(2)])
        def solve(a, b): return np.linalg.solve(a, b)
        result = [
            isinstance([], collections.Iterable),
            inspect.getargspec(lambda **named: None).keywords,
            scipy.sqrt(-1),
            np.obj2sctype(1.0 * np.ones(1)),
            solve(systems, np.ones((2, 2))).tolist(),
            np.array([1], copy=False).tolist(),
        ]
    """
    exec(migrate(source, as_of="0.2.20")[0], names := {})
    assert names["result"] == [True, "named", 1j, np.float64, [[1, 1], [0.5, 0.5]], [1]]


def test_only_a_float_bound_is_in_doubt():
    source = "import jax, random\nrandom.randint(0, 9)\nrandom.randint(0, 1e6)\n"
    assert {each.line for each in migrate(source, as_of="0.2.20")[1].doubts} == {3}


def test_an_import_from_a_namespace_of_typing_is_reported():
    assert_reported("from typing.io import TextIO\n", "python-name", "Use `typing`")


def test_a_finder_of_pkgutils_has_no_find_module():
    source = "import pkgutil\nfor f, n, _ in pkgutil.iter_modules():\n    f.find_module(n)\n"
    assert_reported(source, "python-name", "find_spec")

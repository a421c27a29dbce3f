"""Files that import each other are judged together."""

import runpy
import sys
import textwrap

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main

LIBRARY = """
    import numpy as np
    TABLE = np.ones(2)
    def make(): return np.ones(2)
    def pair(): return np.ones(2), None
    def norm(v): return np.sqrt(np.dot(v, v))
    def bump(v): v += 1
    class Rows:
        def __init__(self): self.rows = np.ones((2, 2))
        def __getitem__(self, i): return self.rows[i]
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    def write(files):
        for name, text in {"shapes/__init__.py": "", "shapes/core.py": LIBRARY, **files}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(textwrap.dedent(text))
        return tmp_path

    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    return write


def from_numpy(*arguments):
    result = CliRunner().invoke(main, ["from-numpy", *arguments], catch_exceptions=False)
    assert result.exit_code in (0, 1), result.output
    return result.output


def result_of(script):
    try:
        return runpy.run_path(script)["result"]
    finally:
        for name in [name for name in sys.modules if name.startswith("shapes")]:
            del sys.modules[name]


@pytest.mark.parametrize(
    "head",
    [
        "from shapes.core import make",
        "from shapes import make",
        "from shapes.core import *",
        "import shapes.core\ndef make(): return shapes.core.make()",
        "from shapes.core import *\nnp.random.seed(0)",
        "try: from shapes.core import make\nexcept ImportError: make = None",
        "from shapes import core as c\nmake = c.make",
        "try: from shapes.core import make\nexcept ImportError: from core import make",
    ],
)
@pytest.mark.parametrize("paths", [["."], ["shapes"]], ids=["with", "without"])
def test_a_callers_write_through_an_alias_is_kept(project, head, paths):
    script = f"{head}\na = make()\nb = a\nb += 1\nresult = a.tolist()\n"
    root = project({"shapes/__init__.py": "from .core import *", "main.py": script})
    from_numpy(*paths)
    assert result_of("main.py") == [2, 2]
    assert "jax.numpy" in (root / "shapes/core.py").read_text()


@pytest.mark.parametrize(
    "code",
    [
        "a = np.ones(2); core.bump(a)",
        "a = core.make(); core.bump(a)",
        "a = core.make(); a[:] = 2",
        "a, _ = core.pair(); b = a.T; b += 1",
        "a = core.TABLE; core.TABLE[:] = 2",
        "rows = core.Rows(); b = rows[0]; b += 1; a = rows[0]",
        "a = np.ones(2); b = a; b += core.make()",
        "a = np.ones(2) * core.norm([0, 2])",
        "seen = {core.norm([0, 1]): 2}; a = np.full(2, seen[1])",
    ],
)
@pytest.mark.parametrize("options", [[], ["--jit"]], ids=["eager", "jit"])
def test_values_cross_files_as_they_did(project, code, options):
    head = "import numpy as np\nfrom shapes import core\n"
    project({"main.py": f"{head}{code}\nresult = a.tolist()\n"})
    from_numpy(*options, ".")
    assert result_of("main.py") == [2, 2]
    assert "Fixed" not in from_numpy(*options, ".")


TEST = """
    import numpy as np
    from shapes.core import make
    np.testing.assert_almost_equal(make(), make())
    result = make()
"""


def test_a_test_keeps_numpy_and_converts_what_it_gets(project):
    root = project({"tests/test_core.py": TEST + "    np.ones(2)\n"})
    from_numpy(".")
    assert hasattr(result_of("tests/test_core.py"), "at")
    assert "jnp" not in (root / "tests/test_core.py").read_text()


def test_a_file_that_was_not_given_is_read_and_named_but_not_changed(project):
    root = project({"tests/test_core.py": TEST})
    output = from_numpy("shapes")
    assert (root / "tests/test_core.py").read_text() == textwrap.dedent(TEST)
    assert not hasattr(result_of("tests/test_core.py"), "at")
    assert "needs-numpy This stays on NumPy for tests/test_core.py:4." in output


def test_objects_that_a_caller_passes_keep_a_function_on_numpy(project):
    script = "from decimal import Decimal\nfrom shapes.core import norm\n"
    project({"main.py": script + "result = norm([Decimal(3), Decimal(4)])\n"})
    from_numpy(".")
    assert result_of("main.py") == 5


def test_an_error_that_the_library_raises_itself_is_tested_on_jax(project):
    check = """
        import numpy as np
        def unit(v):
            if len(v) != 2: raise ValueError("two numbers")
            return np.asarray(v) / np.linalg.norm(v)
    """
    test = """
        from numpy.testing import assert_raises
        from shapes.check import unit
        assert_raises(ValueError, unit, [1])
        result = unit([3, 4])
    """
    project({"shapes/check.py": check, "test_check.py": test})
    from_numpy(".")
    assert hasattr(result_of("test_check.py"), "at")


def test_a_public_function_takes_lists_though_its_callers_pass_arrays(project):
    root = project({"shapes/use.py": "from .core import make, norm\nnorm(make())\n"})
    from_numpy(".")
    (root / "main.py").write_text("from shapes.core import norm\nresult = norm([3, 4])\n")
    assert result_of("main.py") == 5


def test_an_index_error_that_another_file_waits_for_is_still_raised(project):
    script = """
        from shapes.pick import pick
        try: result = pick(5)
        except IndexError: result = "refused"
    """
    pick = "import numpy as np\ndef pick(i): return np.ones(2)[i]\n"
    project({"main.py": script, "shapes/pick.py": pick})
    from_numpy(".")
    assert result_of("main.py") == "refused"


def test_a_file_that_does_not_parse_is_named_and_the_rest_is_ported(project):
    root = project({"shapes/broken.py": "def ("})
    result = CliRunner().invoke(main, ["from-numpy", "."])
    assert result.exit_code == 2 and "broken.py" in result.output
    assert "jax.numpy" in (root / "shapes/core.py").read_text()

"""A file that is not parsed must have nothing to find. `migrating.py` holds each rule's tests to
that too.
"""

import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import CallChange
from jaxcompat._catalog.paths import package
from jaxcompat_codemods import _migration, _sieve
from jaxcompat_codemods._model import Unit
from jaxcompat_codemods._rules import STEPS
from tests.codemods.migrating import options_for


def is_parsed(source, path=None, **options):
    """Checks, with and without doubts, that the sieve changes nothing."""
    unit = Unit((source,), "module", path)
    for lists_doubts in (True, False):
        chosen = options_for(findings_only=True, lists_doubts=lists_doubts, **options)
        whole, sifted = _migration.transform(unit, chosen), _sieve.transform(unit, chosen)
        assert (sifted.findings, sifted.doubts) == (whole.findings, whole.doubts), source
        assert (sifted.floor, sifted.packages) == (whole.floor, whole.packages), source
    return _sieve.Glance(unit, chosen).may_find_something()


def is_found(source, path=None):
    assert is_parsed(source, path, as_of="0.2.20")
    return _migration.transform(Unit((source,), "module", path), options_for("0.2.20")).findings


def test_every_step_says_what_it_needs():
    assert set(map(_sieve.step_name, STEPS)) == set(_sieve.CLUES)


def uses_of(entry):
    path, imports = entry.path, f"import {package(entry.path)}\n"
    yield f"{imports}{path}"
    if entry.owner:
        yield f"from {entry.owner} import {entry.name} as f\nf(x)"
        yield f"{imports}class Test:\n    def f(self): self.{entry.name}(), x.{entry.name}()"
    if isinstance(entry, CallChange):
        named = [each.name for each in entry.signs if getattr(each, "name", "")]
        keywords = [*named, *entry.renamed, *entry.dropped, *entry.positional_only]
        calls = ["x", "[1], [2], [3], 4, 5, 6", "x for x in y", "*x", "**x"]
        calls += (f"x, {keyword}=False" for keyword in keywords)
        yield from (f"{imports}{path}({arguments})" for arguments in calls)


@pytest.mark.parametrize(
    "namespace",
    sorted(n for n in index.namespaces() - {index.PROCESS_WIDE} if not n.startswith("jax")),
)
def test_no_entry_outside_jax_is_missed(namespace):
    entries = index.in_namespace(namespace)
    # SciPy dropped hundreds of NumPy's names in one way, and some of them stand for all.
    entries = [e for n, e in enumerate(entries) if e.owner != "scipy" or n % 20 == 0]
    parsed = [is_parsed(source, as_of="0.2.20") for each in entries for source in uses_of(each)]
    assert sum(parsed) >= len(entries)


@pytest.mark.parametrize(
    "source",
    [
        "import numpy as np\nxp = np\nxp.float(1)",
        "import numpy as np\nxp = np if fast else None\ngetattr(np, 'float')",
        "import numpy as np\n(np\n  # why\n  .float)(1)",
        "import numpy as np\nnp \\\n .float(1)",
        "import numpy as np\nf'{np.float(1)}'",
        "import numpy as np\ndef f(x: 'np.float'): ...",
        "import numpy as np\ndef f():\n    '''\n    >>> np.float(1)\n    '''",
        "def f():\n    '''\n    >>> import numpy\n    >>> numpy.float(1)\n    '''",
        "import numpy as np\n\N{FULLWIDTH LATIN SMALL LETTER N}p.float(1)",
        "import os\rimport numpy\rnumpy.float(1)",
        "import os, \\\n  numpy\nnumpy.float(1)",
        "from numpy \\\n  import float",
        "from\tnumpy\timport(  # (see below)\n  float as f,\n)",
        "from numpy import *\nproduct(x)",
        "x = 1; import numpy; numpy.float(x)",
        "if x: import collections\ncollections.Mapping",
        f"x = '{'x' * 2000}'; import imp",
        "from numpy import linalg as la\nsolver = la\nsolver.lstsq(a, b)",
        "mock.patch('numpy.product')",
        "def f():\n    import jax\n    jax.tree_map",
    ],
)
def test_an_unusual_spelling_is_seen(source):
    assert is_found(source)


@pytest.mark.parametrize(
    "source",
    [
        "from common import np\nnp.float(1)",
        "import common\ncommon.np.float(1)",
        "from common import *\nnp.float(1)",
        "from common import jnp\njnp.DeviceArray",
        "from common import draw\nprint(draw())",
    ],
)
def test_what_comes_through_another_file_is_seen(source, tmp_path):
    common = (
        "import jax\nimport jax.numpy as jnp\nimport numpy as np\ndraw = lambda: jax.random.bits"
    )
    (tmp_path / "common.py").write_text(common)
    assert is_found(source, tmp_path / "main.py")


@pytest.mark.parametrize(
    "source",
    [
        "# Unlike jax, this runs anywhere.\nimport os, sys",
        "import collections\nfrom typing import Mapping\ncollections.deque(), Mapping",
        "import numpy as np\nx = float(np.array([1], np.float32).sum())",
        "import tensorflow as tf\ntf.bool",
        "from tools import clean\nclean(x.split(2))",
    ],
)
def test_unrelated_code_is_not_parsed(source, tmp_path):
    (tmp_path / "tools.py").write_text("import numpy as np\ndef clean(x): ...")
    assert not is_parsed(source, tmp_path / "main.py", as_of="0.2.20")

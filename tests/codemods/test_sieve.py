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
        "mock.patch('numpy' '.product')",
        "import numpy as np\nmock.patch.object(np, 'product')",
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
        "import pytest\npytest.importorskip('numpy')",
        "from tools import clean\nclean(x.split(2))",
        "import tools, typing\nimport re\nuse(tools, typing)",
        "from tools import Table\ntable: Table = mesh.vertices",
        "import tensorflow_probability as tfp\ntfp.distributions",
    ],
)
def test_unrelated_code_is_not_parsed(source, tmp_path):
    (tmp_path / "tools.py").write_text(
        "import numpy as np\nfrom tables import Table\ndef clean(x): ..."
    )
    (tmp_path / "tables.py").write_text("class Table: ...")
    assert not is_parsed(source, tmp_path / "main.py", as_of="0.2.20")


def test_modules_that_import_each_other_are_not_followed_for_ever(tmp_path):
    names = [f"part{number}" for number in range(20)]
    for name in names:
        (tmp_path / f"{name}.py").write_text(f"import {', '.join(names)}")
    assert is_parsed(f"import part0\nuse(part0, x.{'.'.join(names)})", tmp_path / "main.py")


def test_a_module_that_limits_jax_is_noted():
    assert is_parsed("import tensorflow_probability as tfp\ntfp.substrates.jax.distributions")


@pytest.mark.parametrize(
    "source",
    [
        "import common\nalias = common\nalias.np.float(1)",
        "import outer\nalias = outer\nnumbers = alias.inner.common.np\nnumbers.float(1)",
        "from outer import inner\n(inner  # why\n .common\n .jnp.DeviceArray)",
        "import outer\nalias = outer\nalias.starred.np.float(1)",
    ],
)
def test_a_module_that_is_passed_around_may_lead_to_a_library(source, tmp_path):
    (tmp_path / "common.py").write_text("import numpy as np\nimport jax.numpy as jnp")
    (tmp_path / "outer").mkdir()
    (tmp_path / "outer/__init__.py").write_text("")
    (tmp_path / "outer/inner.py").write_text("import common")
    (tmp_path / "outer/starred.py").write_text("from common import *")
    assert is_parsed(source, tmp_path / "main.py")

"""The table of lost names, from two made-up releases."""

import textwrap

import pytest

from jaxcompat._catalog.model import EXACT, Removed
from jaxcompat._catalog.releases import release
from tools.census.cache import Cache
from tools.census.lost import Table

BEFORE = {
    "__init__": "from jax._src.old import rebuilt as rebuilt",
    "_src/__init__": "",
    "_src/kept": "import functools\nbusy = False\nfor leaked in (): pass\ndef used(): pass",
    "_src/old": """
        fused_p = Primitive("fused")
        dropped_p = Primitive("dropped")
        T = TypeVar("T")
        def moved(x, y=1): pass
        def swapped(x, y): pass
        def rebuilt(): pass
        def configure(x): return lambda f: f
        class Box:
            def open(self): pass
            def shut(self): pass
    """,
}
AFTER = {
    "__init__": "",
    "_src/__init__": "",
    "_src/kept": """
        merged_p = Primitive("fused")
        def moved(x, y=1): pass
        def swapped(y, x): pass
    """,
}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("census")
    for version, files in {"0.4.13": BEFORE, "0.4.14": AFTER}.items():
        for name, source in files.items():
            file = folder / version / "jax" / f"{name}.py"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(textwrap.dedent(source))
    timeline = Cache(folder).timeline([release("0.4.13"), release("0.4.14")])
    entries = [Removed("jax.rebuilt", "0.4.14", "jaxcompat._legacy.rebuilt", fidelity=EXACT)]
    lines = Table(timeline, entries, is_installed=lambda path: path == "functools").lines()
    return dict(line.split(" 0.4.13 0.4.14 ") for line in lines if "0.4.14" in line)


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("old", "module"),
        ("functools", "= functools"),
        ("moved", "= jax._src.kept.moved:0.4.14"),
        ("fused_p", "= jax._src.kept.merged_p:0.4.14"),
        ("rebuilt", "= jax.rebuilt:0.4.14"),
        ("swapped", "function"),
        ("dropped_p", "primitive"),
        ("configure", "factory"),
        ("T", "typevar"),
        ("Box", "class,open,shut"),
        ("busy", None),
        ("leaked", None),
    ],
)
def test_what_each_name_becomes(rows, name, row):
    assert rows.get(name) == row

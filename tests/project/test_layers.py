"""Imports run one way, and only `_jax` reaches private JAX."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tools.mirror_modules import NOTICE

ROOT = Path(__file__).parents[2]
MAY_IMPORT = {
    "jaxcompat/_catalog": "_catalog",
    "jaxcompat/_project": "_catalog _project",
    "jaxcompat/_era": "_catalog _project _era",
    "jaxcompat/_jax": "_catalog _jax jax",
    "jaxcompat/_runtime": "_catalog _jax _project _era _runtime pytest",
    "jaxcompat/_matrix": "_catalog _project _era _matrix",
    "jaxcompat/_revive": "_catalog _project _era _runtime _revive",
    "jaxcompat/_backports": "_catalog _jax _runtime _backports jax numpy",
    "jaxcompat/_legacy": "_catalog _jax _runtime _backports _legacy jax numpy",
    "jaxcompat/_cli": "_catalog _project _era _runtime _matrix _revive _cli jaxcompat_codemods",
    "codemods": "_catalog _project _era methods jaxcompat_codemods libcst",
}
WATCHED = {"jax", "jaxlib", "numpy", "libcst", "pytest", "jaxcompat_codemods"}


def imports_in(folder):
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((file.relative_to(ROOT), prefix + alias.name) for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports(folder):
    def is_allowed(name):
        package, _, below = name.partition(".")
        if package == "jaxcompat":
            return below.partition(".")[0] in MAY_IMPORT[folder].split()
        is_private_jax = re.match(r"jax\._", name)
        return package not in WATCHED or (
            package in MAY_IMPORT[folder].split() and not is_private_jax
        )

    assert [found for found in imports_in(folder) if not is_allowed(found[1])] == []


MODULES = {
    ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): file
    for root, package in ((ROOT, "jaxcompat"), (ROOT / "codemods", "jaxcompat_codemods"))
    for file in (root / package).rglob("*.py")
    if NOTICE not in file.read_text("utf-8")
}


def nodes_outside(*packages):
    for module, file in MODULES.items():
        if not module.startswith(packages):
            yield from ((module, node) for node in ast.walk(ast.parse(file.read_bytes())))


def test_only_the_boundary_spells_a_private_path():
    # The catalog holds paths as data, and the codemods read them in the user's code.
    found = [
        (module, node.value)
        for module, node in nodes_outside("jaxcompat._jax", "jaxcompat._catalog", "jaxcompat_")
        if isinstance(node, ast.Constant)
        and re.match(r"jax[./]_src[./]|jaxlib\.\w", str(node.value))
    ]
    assert found == []


def test_only_the_boundary_names_a_release_to_compare():
    found = [
        (module, ast.unparse(node))
        for module, node in nodes_outside("jaxcompat._jax", "jaxcompat._catalog")
        if isinstance(node, ast.Call) and re.match(r"(\w+\.)?(at_least|Home)\('", ast.unparse(node))
    ]
    assert found == []


def test_borrowed_names_are_not_looked_up_on_import():
    found = [
        (module, ast.unparse(node))
        for module, node in nodes_outside("jaxcompat._jax")
        if isinstance(node, ast.ImportFrom)
        and node.module.startswith("jaxcompat._jax.")
        and "defer(globals())" in MODULES[node.module].read_text()
    ]
    assert found == []


def test_no_imports_go_in_a_circle():
    graph = {module: set() for module in MODULES}
    for module, node in nodes_outside("jaxcompat._catalog.entries"):
        if isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            graph[module] |= {name if name in MODULES else node.module for name in names}
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in (
            "import_module",
            "homes.load",
        ):
            graph[module] |= {getattr(node.args[0], "value", None)} & MODULES.keys()
        elif isinstance(node, ast.Assign) and getattr(node.value, "value", None) in list(MODULES):
            graph[module] |= {node.value.value} - {"jaxcompat"}
    assert len(list(TopologicalSorter(graph).static_order())) >= len(MODULES)

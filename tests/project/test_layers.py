"""Imports run one way, and only `_jax` reaches private JAX."""

import ast
import re
import subprocess
import sys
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
    "jaxcompat/_matrix": "_catalog _project _era _revive _matrix",
    "jaxcompat/_verify": "_catalog _project _era _runtime _revive _matrix _verify numpy",
    "jaxcompat/_revive": "_catalog _project _era _runtime _revive pytest",
    "jaxcompat/_backports": "_catalog _jax _runtime _backports jax numpy",
    "jaxcompat/_legacy": "_catalog _jax _runtime _backports _legacy jax numpy",
    "jaxcompat/_cli": (
        "_catalog _project _era _runtime _matrix _revive _verify _cli jaxcompat_codemods"
    ),
    "codemods": "_catalog _project _era methods jaxcompat_codemods libcst",
}
# These watch a program for `verify`, beside any JAX, and no result depends on them.
WATCHERS = "jaxcompat._verify.inside"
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


def is_a_release(node):
    text = ast.unparse(node) if isinstance(node, ast.Call | ast.Tuple) else ""
    return bool(re.fullmatch(r"(\w+\.)?(release\('.*|Release\(\(\d.*)|\(0, [1-9]\d*, \d+\)", text))


def test_code_in_the_users_process_spells_no_release():
    inside = ("jaxcompat._runtime", "jaxcompat._legacy", "jaxcompat._backports")
    found = [
        (module, ast.unparse(node))
        for module, node in nodes_outside("jaxcompat_")
        if module.startswith(inside) and is_a_release(node)
    ]
    assert found == []


@pytest.mark.parametrize("code", ["era < release('0.7.0')", "FIRST = (0, 4, 24)"])
def test_a_spelled_release_is_noticed(code):
    assert any(map(is_a_release, ast.walk(ast.parse(code))))


def test_the_architecture_names_every_module_that_is_patched_outside_jax():
    script = Path(__file__).with_name("patched_modules.py")
    patched = set(subprocess.check_output([sys.executable, script], text=True).split())
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    table = page.partition("| Outside JAX |")[2].partition("\n\n")[0]
    first_cells = " ".join(re.findall(r"^\|([^|]*)\|", table, re.MULTILINE))
    assert {"dataclasses", "numpy"} <= patched <= set(re.findall(r"`(\w+)", first_cells))


def test_only_the_catalog_names_our_code_by_string():
    # `_legacy` stands in for JAX's modules, and a revived environment stores what `switch` writes.
    spared = ("jaxcompat._catalog", "jaxcompat._legacy", "jaxcompat._revive.switch")
    found = [
        (module, node.value)
        for module, node in nodes_outside(*spared)
        if isinstance(node, ast.Constant) and re.match(r"jaxcompat\._\w+\.", str(node.value))
    ]
    assert found == []


def test_borrowed_names_are_not_looked_up_on_import():
    found = [
        (module, ast.unparse(node))
        for module, node in nodes_outside("jaxcompat._jax")
        if isinstance(node, ast.ImportFrom)
        and (node.module or "").startswith("jaxcompat._jax.")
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


RUNNING_CODE = re.compile(
    r"_getframe\w*|currentframe|f_(back|code|globals|lasti|lineno|locals)|tb_frame|co_\w+"
    r"|(extract|walk)_(stack|tb)|get(outer|inner)frames|getsource\w*|inspect\.(stack|trace)"
    r"|dis|linecache|opcode"
)
WHO_IS_ASKING = {"_getframe", "f_back", "f_globals", "f_locals", "f_lineno"}
# These tell the user of a place, or read an error's traceback. No result depends on them.
FOR_DIAGNOSIS = {
    "jaxcompat._jax.patching": {"walk_tb", "f_globals"},
    "jaxcompat._revive.trial": {"extract_tb"},
    "jaxcompat._runtime.frames": {"tb_frame", "f_code", "co_filename"},
    "jaxcompat._runtime.hints": {"walk_tb", "f_globals"},
    "jaxcompat._runtime.reached": {"f_code", "f_lineno", "co_filename"},
    "jaxcompat._runtime.report": {
        *("f_code", "f_globals", "f_lasti", "f_lineno", "co_filename", "co_positions")
    },
}


def ways_to_read_running_code(node):
    if isinstance(node, ast.Attribute):
        names = [node.attr, f"{getattr(node.value, 'id', '')}.{node.attr}"]
    elif isinstance(node, ast.ImportFrom):
        names = [alias.name for alias in node.names]
        names += [node.module, *(f"{node.module}.{name}" for name in names)]
    elif isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    else:
        names = [node.value] if isinstance(node, ast.Constant) else []
    return {name for name in names if isinstance(name, str) and RUNNING_CODE.fullmatch(name)}


def test_frames_are_read_only_to_learn_who_is_asking():
    allowed = {"jaxcompat._runtime.scope": WHO_IS_ASKING, **FOR_DIAGNOSIS}
    allowed["jaxcompat._jax.partial_eval"] = {"co_names"}  # Of JAX's code, to find a renamed name.
    found = {
        (module, way)
        for module, node in nodes_outside("jaxcompat._catalog.entries", "jaxcompat_", WATCHERS)
        for way in ways_to_read_running_code(node) - allowed.get(module, set())
    }
    assert found == set()


@pytest.mark.parametrize(
    "code",
    [
        "sys._getframe(1)",
        "from inspect import stack",
        "inspect.stack()",
        "from opcode import opname",
        "import linecache",
        "getattr(code, 'co_qualname', '')",
    ],
)
def test_reading_running_code_is_noticed(code):
    assert any(map(ways_to_read_running_code, ast.walk(ast.parse(code))))

"""Imports run one way, and private JAX is reached only through the gates."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MAY_IMPORT = {
    "jaxcompat/_catalog": "_catalog",
    "jaxcompat/_declared": "_catalog _declared",
    "jaxcompat/_era": "_catalog _declared _era",
    "jaxcompat/_runtime": "_catalog _era _runtime pytest",
    "jaxcompat/_matrix": "_catalog _declared _era _matrix",
    "jaxcompat/_revive": "_catalog _declared _era _runtime _revive",
    "jaxcompat/_backports": "_catalog _runtime _backports jax numpy",
    "jaxcompat/_legacy": "_catalog _runtime _backports _legacy jax numpy",
    "jaxcompat/_cli": "_catalog _declared _era _runtime _matrix _revive _cli jaxcompat_codemods",
    "codemods": "_catalog _declared _era methods jaxcompat_codemods libcst",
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

"""The paths in JAX and jaxlib that some source spells."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path

_ROOTS = ("jax", "jaxlib")


def in_folder(folder: Path) -> set[str]:
    sources = (file.read_bytes() for file in folder.rglob("*.py"))
    return {path for source in sources if b"jax" in source for path in in_source(source)}


def in_source(source: bytes) -> Iterator[str]:
    """Scopes are ignored, so a local that shadows an imported module gives a path too."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:
        return
    imported: dict[str, str] = {}
    for node in nodes:
        for name, bound_to, loaded in _imports(node):
            if loaded.partition(".")[0] in _ROOTS:
                imported[name] = bound_to
                yield loaded
    for node in nodes:
        attributes: list[str] = []
        while isinstance(node, ast.Attribute):
            attributes.insert(0, node.attr)
            node = node.value
        if attributes and isinstance(node, ast.Name) and node.id in imported:
            yield ".".join([imported[node.id], *attributes])


def _imports(node: ast.AST) -> Iterator[tuple[str, str, str]]:
    """The name that is bound, what it is bound to, and what is loaded."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            root = alias.name.partition(".")[0]
            yield alias.asname or root, alias.name if alias.asname else root, alias.name
    elif isinstance(node, ast.ImportFrom) and not node.level:
        for alias in node.names:
            path = f"{node.module}.{alias.name}".removesuffix(".*")
            yield alias.asname or alias.name, path, path

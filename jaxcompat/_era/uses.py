"""Finds the names in JAX and NumPy that a module cannot do without."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_PACKAGES = ("jax", "jaxlib", "numpy")
# Guarding one of these says that JAX is optional, and nothing about its release.
_IN_EVERY_RELEASE = re.compile(r"jax(\.(numpy|lax|random|nn|ops|scipy|tree_util))?|numpy")
_ASKS_ABOUT_JAX = re.compile(
    r"version|hasattr|getattr|signature|find_spec|type_checking|^dir$|legacy"
    r"|jax_?\d|(old|new)(er)?_jax|jax_(old|new|[gl][et])|^_?(has|have)_(?!aux)",
    re.IGNORECASE,
)
_EXPECTS_ERRORS = re.compile(r"raises|suppress", re.IGNORECASE)
_MISSING_API = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError"}
_ANY_ERROR = {"Exception", "BaseException"}
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
_BINDERS = {ast.Name, ast.arg, ast.FunctionDef}
_MAY_GUARD = {ast.Try, ast.If, ast.IfExp, ast.BoolOp, ast.With, ast.Call}


class Use(NamedTuple):
    path: str
    line: int
    call: ast.Call | None = None
    is_module: bool = False
    """The path was imported as a module, which tells `jax.config` from the object of that name."""


def imports_in(tree: ast.Module) -> list[str]:
    """Every path that may be a module. A relative one keeps its dots."""
    paths: set[str] = set()
    blocks: list[ast.AST] = [tree]
    for node in blocks:
        for field in _BLOCKS:
            blocks += getattr(node, field, ())
        if isinstance(node, ast.Import):
            paths.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = "." * node.level + (f"{node.module}." if node.module else "")
            paths.update(prefix + alias.name for alias in node.names)
    return sorted(paths)


def uses_in(tree: ast.Module) -> tuple[list[Use], set[str]]:
    """With the name of every attribute that the module spells.

    Leaves out what is guarded, what the module supplies itself, and names that it rebinds.
    """
    nodes = list(_walk(tree))
    uses: list[Use] = []
    meanings: defaultdict[str, set[str | None]] = defaultdict(set)
    for node, is_guarded in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for name, meaning, imported in _bindings(node):
                is_sure = not is_guarded or _IN_EVERY_RELEASE.fullmatch(meaning)
                meanings[name].add(meaning if is_sure else None)
                uses += [] if is_guarded else imported
        elif type(node) in _BINDERS and not is_guarded and (rebound := _rebound(node)):
            meanings[rebound].add(None)
    aliases = {name: found.pop() for name, found in meanings.items() if len(found) == 1}
    calls = {node.func: node for node, _ in nodes if isinstance(node, ast.Call)}
    inner = {node.value for node, _ in nodes if isinstance(node, ast.Attribute)}
    supplied = set()
    for node, is_guarded in nodes:
        if isinstance(node, (ast.Attribute, ast.Name)) and node not in inner:
            path = _path_of(node, aliases)
            if path and not isinstance(node.ctx, ast.Load):
                supplied.add(path)
            elif path and not is_guarded:
                uses.append(Use(path, node.lineno, calls.get(node)))
    ours = (use for use in uses if use.path.partition(".")[0] in _PACKAGES)
    needed = sorted((use for use in ours if use.path not in supplied), key=lambda use: use.line)
    return needed, {node.attr for node, _ in nodes if isinstance(node, ast.Attribute)}


def _bindings(node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, str, list[Use]]]:
    for alias in node.names:
        if isinstance(node, ast.Import):
            root = alias.name.partition(".")[0]
            used = [Use(alias.name, node.lineno, is_module=True)]
            yield alias.asname or root, alias.name if alias.asname else root, used
        else:
            module = "." * node.level + (node.module or "")
            path = f"{module}.{alias.name}"
            used = [Use(module, node.lineno, is_module=True), Use(path, node.lineno)]
            yield alias.asname or alias.name, path, used


def _rebound(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
            return name
    return None


def _path_of(node: ast.expr, aliases: dict[str, str | None]) -> str | None:
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    root = aliases.get(node.id) if isinstance(node, ast.Name) else None
    return root and ".".join([root, *reversed(parts)])


def _walk(tree: ast.Module) -> Iterator[tuple[ast.AST, bool]]:
    """Each node that is evaluated, and whether a guard governs it."""
    is_lazy = any(isinstance(s, ast.ImportFrom) and s.module == "__future__" for s in tree.body)
    pending: list[tuple[ast.AST, bool]] = [(tree, False)]
    while pending:
        node, is_guarded = pending.pop()
        yield node, is_guarded
        # This loop sees every node, so the commonest kinds are dealt with first.
        if type(node) is ast.Name:
            continue
        if type(node) is ast.Attribute:
            pending.append((node.value, is_guarded))
            continue
        is_guarded = is_guarded or (type(node) in _MAY_GUARD and _is_guard(node))
        for field in node._fields:
            if field == "ctx" or (is_lazy and field in ("annotation", "returns")):
                continue
            value, is_passed_over = getattr(node, field, None), False
            for child in value if type(value) is list else (value,):
                if isinstance(child, ast.AST) and type(child) is not ast.Constant:
                    pending.append((child, is_guarded or is_passed_over))
                    if not is_passed_over and type(child) in (ast.If, ast.Try):
                        is_passed_over = _may_return_early(child)


def _may_return_early(node: ast.AST) -> bool:
    is_branch = isinstance(node, ast.If | ast.Try) and isinstance(node.body[-1], ast.Return)
    return is_branch and _is_guard(node)


def _is_guard(node: ast.AST) -> bool:
    match node:
        case ast.Try(handlers=handlers, body=body):
            caught = {word for each in handlers for word in _words(each.type) or _ANY_ERROR}
            # Around a whole program, `except Exception` is there to report errors.
            is_short = sum(not isinstance(s, ast.Import | ast.ImportFrom) for s in body) <= 3
            return bool(caught & _MISSING_API or (is_short and caught & _ANY_ERROR))
        case ast.If(test) | ast.IfExp(test) | ast.BoolOp(values=[test, *_]):
            return any(map(_ASKS_ABOUT_JAX.search, _words(test)))
        case ast.With([ast.withitem(ast.Call(function)), *_]):
            return any(map(_EXPECTS_ERRORS.search, _words(function)))
        case ast.Call(ast.Name("getattr"), [_, _, _]):
            return True
    return False


def _words(node: ast.AST | None) -> set[str]:
    inside = ast.walk(node) if node else ()
    return {getattr(each, "id", None) or getattr(each, "attr", "") for each in inside} - {""}

"""Finds the attributes of nnx modules that hold layers or arrays, but count as static."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.tree import is_none, last_name
from jaxcompat_codemods._libraries.review import Review

NNX = r"flax\.(experimental\.)?nnx\."
_DATA_CLASS = r"(?!All|Any|Not|OfType|Path|WithTag|DiffState|StateAxes|StateSharding)[A-Z]\w+"
_CONTAINER_TYPE = re.compile(r"(?i)(\w+\.)?(list|tuple|dict|sequence|mapping)\[(?!type|callable)")
_DISPLAYS = (ast.List, ast.Tuple, ast.Dict, ast.ListComp, ast.DictComp)
_ADDING = ("append", "extend", "insert", "update")
_DEEPEST = 4


class _Assignment(NamedTuple):
    statement: ast.stmt
    target: ast.Attribute
    value: ast.expr


def unmarked_data(review: Review) -> Iterator[ast.expr]:
    for holder in review.tree.all(ast.ClassDef):
        if holder.keywords or not _is_module(review, holder):
            continue
        for assignments in _assignments(review, holder).values():
            for each in assignments:
                if isinstance(each.value, ast.Call) and last_name(each.value.func) == "data":
                    break
                if _needs_marking(review, each, assignments):
                    yield each.value


def _is_module(review: Review, holder: ast.AST, depth: int = 0) -> bool:
    """Whether a class of this file derives from one of nnx's, as far as the file shows."""
    for base in holder.bases if isinstance(holder, ast.ClassDef) and depth < _DEEPEST else ():
        path = review.module.names.resolve(base) or ""
        if re.fullmatch(NNX + r"(Module|Object|Pytree)", path):
            return True
        if _is_imported_module(review, path):
            return True
        if _is_module(review, review.module.scopes.only_value(base), depth + 1):
            return True
    return False


def _is_imported_module(review: Review, path: str) -> bool:
    is_own = bool(path) and review.module.project.is_local(path)
    return is_own and review.module.package_holds(rf"class {last_part(path)}\([^)]*nnx\.Module")


def _assignments(review: Review, holder: ast.ClassDef) -> dict[str, list[_Assignment]]:
    """To the attributes of `self` that the class does not declare as fields, in order."""
    found: dict[str, list[_Assignment]] = defaultdict(list)
    for node in ast.walk(holder):
        match node:
            case (
                ast.Assign(
                    targets=[ast.Attribute(value=ast.Name(id="self")) as target], value=value
                )
                | ast.AnnAssign(
                    target=ast.Attribute(value=ast.Name(id="self")) as target,
                    value=ast.expr() as value,
                )
            ) if review.class_around(node) is holder:
                found[target.attr].append(_Assignment(node, target, value))
    fields = {last_name(e.target) for e in holder.body if isinstance(e, ast.AnnAssign) and e.value}
    return {
        name: sorted(own, key=lambda each: each.statement.lineno)
        for name, own in found.items()
        if name not in fields
    }


def _needs_marking(review: Review, first: _Assignment, all_of_them: list[_Assignment]) -> bool:
    if is_none(first.value):
        later = (e.value for e in all_of_them if _follows(review, first.statement, e.statement))
        return any(_is_data(review, each) or _holds_data(review, each) for each in later)
    added = _added_to(review, first.target) if _is_container(first.value) else []
    return any(_is_data(review, each) for each in added) or _holds_data(review, first.value)


def _follows(review: Review, first: ast.stmt, other: ast.stmt) -> bool:
    method, others = map(review.module.scopes.around, (first, other))
    is_later_method = getattr(method, "name", "") == "__init__" and others is not method
    return is_later_method or review.tree.dominates(first, other)


def _is_container(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id="list" | "tuple" | "dict")):
            return True
    return isinstance(node, _DISPLAYS)


def _holds_data(review: Review, node: ast.AST, depth: int = 0) -> bool:
    """Whether it is a container of Python's with a module, a variable or an array in it."""
    match node:
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Dict(values=items):
            pass
        case ast.ListComp(elt=item) | ast.GeneratorExp(elt=item) | ast.DictComp(value=item):
            items = [item]
        case ast.Call(args=given, keywords=named) if _is_container(node):
            items = [*given, *(each.value for each in named)]
        case ast.BinOp(left=left, right=right):
            return any(_holds_data(review, each, depth) for each in (left, right))
        case ast.Starred(value=inner):
            return _holds_data(review, inner, depth)
        case ast.arg(annotation=ast.expr() as annotation):
            text = review.source.of(annotation)
            is_starred = getattr(review.tree.parents[node], "vararg", None) is node
            return "nnx.Module" in text and (is_starred or bool(_CONTAINER_TYPE.match(text)))
        case ast.IfExp(body=body, orelse=orelse):
            return any(_holds_data(review, each, depth) for each in (body, orelse))
        case ast.Name(ctx=ast.Load()) if depth < _DEEPEST:
            values = review.values_of(node)
            is_filled = any(_is_data(review, each) for each in _added_to(review, node))
            return any(
                _holds_data(review, each, depth + 1) or (is_filled and _is_container(each))
                for each in values
            )
        case _:
            return False
    return any(_is_data(review, each) or _holds_data(review, each, depth) for each in items)


def _added_to(review: Review, container: ast.expr) -> list[ast.expr]:
    """What the method around it puts into a variable or an attribute of `self`."""
    text, found = review.source.of(container), list[ast.expr]()
    for node in ast.walk(review.module.scopes.around(container)):
        match node:
            case ast.Call(func=ast.Attribute(value=holder, attr=method), args=[*_, item]):
                found += [item] * (method in _ADDING and review.source.of(holder) == text)
            case ast.Assign(targets=[ast.Subscript(value=holder)], value=item):
                found += [item] * (review.source.of(holder) == text)
            case ast.AugAssign(target=holder, value=item):
                found += [item] * (review.source.of(holder) == text)
    return [
        inner
        for each in found
        for inner in (each, *ast.iter_child_nodes(each))
        if isinstance(inner, ast.expr) and (inner is each or _is_container(each))
    ]


def _is_data(review: Review, node: ast.AST, depth: int = 0) -> bool:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and depth < _DEEPEST:
        return any(_is_data(review, each, depth + 1) for each in review.values_of(node))
    if isinstance(node, ast.IfExp):
        return any(_is_data(review, each, depth) for each in (node.body, node.orelse))
    if not isinstance(node, ast.Call):
        return False
    path = review.module.names.resolve(node.func) or ""
    if re.fullmatch(NNX + _DATA_CLASS, path) or review.module.values.kind(node) == "array":
        return True
    # In a module, only another module is handed the keys.
    is_layer = (
        any(each.arg == "rngs" for each in node.keywords) and last_name(node.func)[:1].isupper()
    )
    is_own = _is_module(review, review.module.scopes.only_value(node.func))
    return is_own or _is_imported_module(review, path) or is_layer

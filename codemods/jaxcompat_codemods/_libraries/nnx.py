"""The optimiser of flax's nnx, and the containers that its modules hold."""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog.libraries.flax.nnx import CONTAINERS, EAGER_SHARDING, OPTIMIZER
from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.tree import is_none, last_name
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._libraries.review import Review, review_of

_NNX = r"flax\.(experimental\.)?nnx\."
_UPDATE_WITH_THE_MODEL = r"(?i)opt\w*\.update\([\w.]+, \w*grad\w*\s*[,)]"
_SHARDING_FLAG = "flax_always_shard_variable"
_DISPLAYS = (ast.List, ast.Tuple, ast.Dict, ast.ListComp, ast.DictComp)
_ADDING = ("append", "extend", "insert", "update")
_DEEPEST = 4


def apply(context: Context) -> None:
    review = review_of(context)
    for reference in review.references(_NNX + r"(optimizer\.)?Optimizer"):
        if review.is_due(RULE, reference.node, OPTIMIZER):
            _migrate_optimizer(review, reference)
    for reference in list(review.references(_NNX + "with_partitioning"))[:1]:
        is_due = review.predates(EAGER_SHARDING) and review.is_due(
            RULE, reference.node, EAGER_SHARDING
        )
        if is_due and _SHARDING_FLAG not in review.source.text:
            comment = "# As before flax 0.12."
            review.set_flax_flag(reference.origin.source, _SHARDING_FLAG, False, comment)
            review.fixed(RULE, reference.node, EAGER_SHARDING)
    if any(review.references(_NNX + ".*")) and review.reaches(CONTAINERS):
        for holder in review.tree.all(ast.ClassDef):
            if _is_module(review, holder) and not holder.keywords:
                _mark_data(review, holder)


def _migrate_optimizer(review: Review, reference: Reference) -> None:
    node = reference.node
    call, parent = call_of(review.module, node), review.tree.parents[node]
    takes_the_model = review.module.package_holds(_UPDATE_WITH_THE_MODEL)
    lacks_wrt = bool(call and not (call.get("wrt", 2) or call.has_splats or call.is_partial))
    is_old = review.predates(OPTIMIZER) and not takes_the_model
    if call and lacks_wrt and takes_the_model and not review.predates(OPTIMIZER):
        review.report(RULE, node, OPTIMIZER, "Pass `wrt=nnx.Param`.")
    elif lacks_wrt or (is_old and (call or isinstance(parent, ast.ClassDef))):
        review.context.claimed.add(reference)
        review.rewriter.respell(reference, node, "flax.nnx.ModelAndOptimizer")
        if call and len(call.positional) == 3:
            review.rewriter.set_arguments(call.with_keyword(call.positional[2], "wrt"))
        review.fixed(RULE, node, OPTIMIZER)


def _is_module(review: Review, holder: ast.AST, depth: int = 0) -> bool:
    """Whether a class of this file derives from one of nnx's, as far as the file shows."""
    for base in holder.bases if isinstance(holder, ast.ClassDef) and depth < _DEEPEST else ():
        path = review.module.names.resolve(base) or ""
        if re.fullmatch(_NNX + r"(Module|Object|Pytree)", path):
            return True
        if _is_imported_module(review, path):
            return True
        if _is_module(review, review.module.scopes.only_value(base), depth + 1):
            return True
    return False


def _is_imported_module(review: Review, path: str) -> bool:
    is_own = bool(path) and review.module.project.is_local(path)
    return is_own and review.module.package_holds(rf"class {last_part(path)}\([^)]*nnx\.Module")


def _mark_data(review: Review, holder: ast.ClassDef) -> None:
    by_name: dict[str, list[ast.Assign | ast.AnnAssign]] = {}
    for statement in (e for e in ast.walk(holder) if isinstance(e, ast.Assign | ast.AnnAssign)):
        target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
        is_own = isinstance(target, ast.Attribute) and last_name(target.value) == "self"
        if is_own and statement.value and review.class_around(statement) is holder:
            by_name.setdefault(last_name(target), []).append(statement)
    declared = {
        last_name(e.target) for e in holder.body if isinstance(e, ast.AnnAssign) and e.value
    }
    for name, statements in by_name.items():
        statements.sort(key=lambda each: each.lineno)
        for statement in statements if name not in declared else ():
            value = statement.value
            assert value is not None
            if last_name(getattr(value, "func", value)) == "data":
                break
            later = [
                e
                for e in statements
                if review.tree.dominates(statement, e)
                or _is_in_another_method(review, statement, e)
            ]
            if _needs_marking(review, statement, later) and review.is_due(RULE, value, CONTAINERS):
                kind = Operand if isinstance(value, ast.Tuple) else type(review.source.span(value))
                span = kind(*review.source.span(value))
                review.rewriter.replace(value, Symbol("flax.nnx.data", value), "(", span, ")")
                review.fixed(RULE, value, CONTAINERS)


def _is_in_another_method(review: Review, first: ast.stmt, other: ast.stmt) -> bool:
    around = review.module.scopes.around
    return getattr(around(first), "name", "") == "__init__" and around(other) is not around(first)


def _needs_marking(
    review: Review, statement: ast.Assign | ast.AnnAssign, later: list[ast.Assign | ast.AnnAssign]
) -> bool:
    target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
    value = statement.value
    assert value is not None
    if is_none(value):
        values = (each.value for each in later if each.value)
        return any(_is_data(review, each) or _holds_data(review, each) for each in values)
    is_filled = _is_container(value) and any(_is_data(review, e) for e in _added_to(review, target))
    return is_filled or _holds_data(review, value)


def _is_container(node: ast.AST) -> bool:
    is_built = isinstance(node, ast.Call) and last_name(node.func) in ("list", "tuple", "dict")
    return isinstance(node, _DISPLAYS) or (is_built and isinstance(node.func, ast.Name))  # type: ignore[attr-defined]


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
    if re.fullmatch(_NNX + r"[A-Z]\w+", path) or review.module.values.kind(node) == "array":
        return True
    # In a module, only another module is handed the keys.
    is_layer = (
        any(each.arg == "rngs" for each in node.keywords) and last_name(node.func)[:1].isupper()
    )
    is_own = _is_module(review, review.module.scopes.only_value(node.func))
    return is_own or _is_imported_module(review, path) or is_layer


RULE = Rule(
    "nnx-object",
    "An optimiser of nnx keeps its model, and a module's lists of layers are marked as data.",
    apply,
    before="from flax import nnx\n\noptimizer = nnx.Optimizer(model, tx)\n",
    after="from flax import nnx\n\noptimizer = nnx.ModelAndOptimizer(model, tx)\n",
)

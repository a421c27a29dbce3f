"""Linen's recurrent cells, which now know their size, and their first carries."""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog.libraries.flax.linen import CELL_CARRIES, CELL_FEATURES
from jaxcompat._catalog.paths import is_within
from jaxcompat._project.python.names import Reference
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import Call, arguments_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.templates import Part, as_argument
from jaxcompat_codemods._engine.values import is_inert
from jaxcompat_codemods._libraries.review import Review, review_of

_CELL = r"flax\.linen\.(recurrent\.)?(LSTM|OptimizedLSTM|GRU)Cell"
_OLD_PARAMETERS = ["rng", "batch_dims", "size", "init_fn"]
_LIFTING = re.compile(r"flax\.linen\.(transforms\.)?(scan|vmap|remat|checkpoint|jit)")


def apply(context: Context) -> None:
    review = review_of(context)
    if not any(review.references(r"flax\.linen\..*(Cell|ConvLSTM)\b.*")):
        return
    sizes: list[ast.expr] = []
    for method in review.tree.attributes.get("initialize_carry", ()):
        _migrate_carry(review, method, sizes)
    for reference in review.references(_CELL):
        if review.is_due(RULE, reference.node, CELL_FEATURES):
            _migrate_cell(review, reference, sizes)


def _migrate_carry(review: Review, method: ast.Attribute, sizes: list[ast.expr]) -> None:
    node, cell = review.tree.parents[method], _class_of(review, method.value)
    if not isinstance(node, ast.Call) or not review.is_due(RULE, node, CELL_CARRIES):
        return
    call = Call(node, arguments_of(node))
    given = call.bind(_OLD_PARAMETERS) or {}
    is_old = set(_OLD_PARAMETERS[:3]) <= set(given)
    if node.func is not method or not (
        is_old or (call.has_splats and review.predates(CELL_CARRIES))
    ):
        return
    if not cell:
        if not review.module.package_holds(r"def initialize_carry\("):
            review.report(RULE, node, CELL_CARRIES)
        return
    start = given.get("init_fn")
    maker = start and review.module.names.resolve(getattr(start, "func", start))
    takes_dtype = not start or ".initializers." in (maker or "")
    if (
        not is_old
        or not re.fullmatch(_CELL, cell)
        or not is_inert(given["size"])
        or not takes_dtype
    ):
        review.report(RULE, node, CELL_CARRIES)
        return
    sizes.append(given["size"])
    is_class = review.module.names.resolve(method.value) is not None
    if not is_class:
        for name in (each for each in ast.walk(method.value) if isinstance(each, ast.Name)):
            review.rewriter.release(name)
    size, rng = (as_argument(review.module, given[name]) for name in ("size", "rng"))
    # With no parent, a cell takes no name from those that follow it.
    parts: list[Part] = [review.source.span(method.value) if is_class else Symbol(cell, node)]
    parts += ["(features=", review.source.of(size), ", parent=None"]
    parts += [", carry_init=", review.source.of(start)] if start else []
    parts += [").initialize_carry(", rng, ", (", *_leading(review, given["batch_dims"])]
    review.rewriter.replace(node, *parts, size, "))" if parts[-1] != ", (" else ",))")
    review.fixed(RULE, node, CELL_CARRIES)


def _leading(review: Review, batch: ast.expr) -> list[Part]:
    if isinstance(batch, ast.Tuple):
        return [part for each in batch.elts for part in (as_argument(review.module, each), ", ")]
    return ["*", Operand(*review.source.span(batch)), ", "]


def _class_of(review: Review, node: ast.expr) -> str:
    """The path of the library's cell that the expression is, or is an instance of."""
    paths = {review.module.names.resolve(node) or ""} - {""} or {p for p, _ in review.made_by(node)}
    return paths.pop() if len(paths) == 1 and is_within(min(paths), "flax.linen") else ""


def _migrate_cell(review: Review, reference: Reference, sizes: list[ast.expr]) -> None:
    parent = review.tree.parents[reference.node]
    constructions = _constructions(review, reference.node)
    is_passed_on = isinstance(parent, ast.ClassDef | ast.keyword | ast.Dict | ast.arguments)
    is_passed_on |= isinstance(parent, ast.Call) and not _is_class_test(review, parent)
    is_default = isinstance(parent, ast.AnnAssign) and parent.value is reference.node
    if not constructions and (is_passed_on or is_default) and review.predates(CELL_FEATURES):
        review.report(RULE, reference.node, CELL_FEATURES)
    for node in constructions:
        call = Call(node, arguments_of(node))
        is_hidden = call.has_splats and not review.predates(CELL_FEATURES)
        if not (call.get("features", 0) or is_hidden or node in review.context.claimed):
            size = _size_of(review, node, reference.path, sizes)
            review.rewriter.set_arguments(call.with_added("features", size))
            review.fixed(RULE, node, CELL_FEATURES)


def _is_class_test(review: Review, call: ast.Call) -> bool:
    return any(review.module.names.is_builtin(call.func, n) for n in ("isinstance", "issubclass"))


def _constructions(review: Review, cell: ast.expr) -> list[ast.Call]:
    """The calls of the class, or of what a transformation makes of it."""
    parent = review.tree.parents[cell]
    if isinstance(parent, ast.Assign) and isinstance(name := parent.targets[0], ast.Name):
        if not isinstance(cell, ast.Call):
            return []  # The uses of an alias are references of their own.
        reads = review.module.scopes.reads(name.id, review.module.scopes.owner(name.id, name))
        own = (read for read in reads if review.module.scopes.only_value(read) is cell)
        return [call for read in own for call in _constructions(review, read)]
    if not isinstance(parent, ast.Call):
        return []
    if parent.func is cell:
        return [parent]
    is_lifted = _LIFTING.fullmatch(review.module.names.resolve(parent.func) or "")
    return _constructions(review, parent) if is_lifted and parent.args[:1] == [cell] else []


def _size_of(review: Review, cell: ast.Call, path: str, sizes: list[ast.expr]) -> str:
    """A step takes its size from the carry, so `features` matters only to `nn.RNN`."""
    source, parent = review.source, review.tree.parents[cell]
    for reference in review.references(r"flax\.linen\.(recurrent\.)?RNN"):
        layer = review.tree.parents[reference.node]
        if isinstance(layer, ast.Call) and layer.func is reference.node:
            call = Call(layer, arguments_of(layer))
            size, given = call.value("cell_size", 1), call.get("cell_size", 1)
            inner, around = call.value("cell", 0), review.module.scopes.around
            is_own = inner and review.values_of(inner) == [cell] and around(layer) is around(cell)
            if size and given and is_own and len(call.positional) < 3:
                review.context.claimed.add(layer)
                review.rewriter.set_arguments(call.without(given))
                return source.of(size)
    match parent:
        case ast.Call(args=[ast.Tuple(elts=[ast.Name(id=name), _]), *_]) if parent.func is cell:
            return f"{name}.shape[-1]"
        case ast.Call(args=[ast.Name(id=name), *_]) if parent.func is cell:
            return f"{name}.shape[-1]" if path.endswith("GRUCell") else f"{name}[0].shape[-1]"
    own = {
        source.of(each) for each in sizes if review.class_around(each) is review.class_around(cell)
    }
    return own.pop() if len(own) == 1 and re.fullmatch(r"self\.\w+|\d+", min(own)) else "None"


RULE = Rule(
    "recurrent-cell",
    "A recurrent cell of Linen's is given its size, and its first carry comes from an instance.",
    apply,
    before=(
        "from flax import linen as nn\n\n"
        "carry = nn.GRUCell.initialize_carry(key, (batch,), 64)\n"
        "carry, y = nn.GRUCell()(carry, x)\n"
    ),
    after=(
        "from flax import linen as nn\n\n"
        "carry = nn.GRUCell(features=64, parent=None).initialize_carry(key, (batch, 64))\n"
        "carry, y = nn.GRUCell(features=carry.shape[-1])(carry, x)\n"
    ),
)

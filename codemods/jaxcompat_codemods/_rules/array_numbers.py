"""Arrays of one element that are used as Python numbers, which now takes an array without axes."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Entry
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._changes.moves import affects
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.paths import last_part, owner, unmirrored
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.tree import items_of
from jaxcompat_codemods._engine.values import literal

_CONVERSIONS = ("float", "int", "complex")
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Pow)
_PLACE_OF_SHAPE = {
    **{f"jax.numpy.{name}": 0 for name in ("empty", "full", "ones", "zeros")},
    **{f"jax.random.{name}": 1 for name in ("exponential", "normal", "randint", "uniform")},
    **{f"jax.random.{name}": 2 for name in ("bernoulli", "choice", "gamma", "poisson")},
}
_DEEPEST = 4

_Sources = Callable[[ast.expr], Iterable[ast.AST]]


def apply(context: Context) -> None:
    module, entry = context.module, _entry()
    for value in _converted(module) if context.uses_jax else ():
        if not _has_one_element(module, value, module.values.candidates):
            continue
        if not affects(entry, context.guards.at(value).releases):
            continue
        if not context.is_enabled(RULE, value):
            continue
        is_certain = _has_one_element(module, value, lambda node: [module.scopes.only_value(node)])
        if is_certain and context.is_placed(value):
            # Unlike `item`, this also works on a tracer whose value is known.
            context.rewriter.replace(value, Operand(*module.source.span(value)), ".squeeze()")
            context.fixed(RULE, value, entry, "Use `x.squeeze()`.")
        elif context.predates(entry):
            context.report(RULE, value, entry, wording.MAY_BE_OTHER, describe.replacement(entry))


@cache
def _entry() -> Entry:
    entries = index.in_namespace(index.PROCESS_WIDE)
    return next(entry for entry in entries if entry.path == "jax.Array.__float__")


def _converted(module: Module) -> Iterator[ast.expr]:
    for name in _CONVERSIONS:
        for function in module.tree.names.get(name, ()):
            match module.tree.parents[function]:
                case ast.Call(func=called, args=[value]) if called is function:
                    if module.names.is_builtin(function, name):
                        yield value


def _has_one_element(
    module: Module, node: ast.expr, sources: _Sources, depth: int = _DEEPEST
) -> bool:
    """Whether one of the node's sources is a JAX array with axes, all of length one."""
    for each in sources(node) if depth else ():
        if isinstance(each, ast.BinOp) and isinstance(each.op, _ARITHMETIC):
            operands = (each.left, each.right)
            if any(_has_one_element(module, part, sources, depth - 1) for part in operands):
                return True
        elif isinstance(each, ast.Call) and _makes_one_element(module, each):
            return True
    return False


def _makes_one_element(module: Module, call: ast.Call) -> bool:
    path = unmirrored(module.names.resolve(call.func) or "")
    if owner(path) == "jax.numpy" and last_part(path) in ("array", "asarray"):
        return bool(call.args) and len(items_of(call.args[0])) == 1
    if path not in _PLACE_OF_SHAPE:
        return False
    named = [each.value for each in call.keywords if each.arg == "shape"]
    given = named or call.args[_PLACE_OF_SHAPE[path] :][:1]
    shape = literal(module.scopes.only_value(given[0])) if given else None
    return shape == 1 or (isinstance(shape, list | tuple) and set(map(repr, shape)) == {"1"})


_EXAMPLE = "import jax.numpy as jnp\n\nreward = jnp.ones((1,))\nprint(float({}))\n"

RULE = Rule(
    "array-to-number",
    "An array of one element loses its axes before it becomes a Python number.",
    apply,
    before=_EXAMPLE.format("reward"),
    after=_EXAMPLE.format("reward.squeeze()"),
)

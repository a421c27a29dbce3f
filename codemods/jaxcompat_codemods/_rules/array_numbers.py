"""Arrays of one element that are used as Python numbers, which now takes an array without axes."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.moves import affects
from jaxcompat._catalog.paths import unmirrored
from jaxcompat._project.python.tree import items_of, literal, string
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.templates import as_argument

_CONVERSIONS = ("float", "int", "complex")
_TAKE_SEQUENCES = ("fsum", "prod")
_ONE_NUMBER = re.compile(r"[^%]*%[-+ #.\d]*[defgiEFG][^%]*")
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Pow)
_PLACE_OF_SHAPE = {
    **{f"jax.numpy.{name}": 0 for name in ("empty", "full", "ones", "zeros")},
    **{f"jax.random.{name}": 1 for name in ("exponential", "normal", "randint", "uniform")},
    **{f"jax.random.{name}": 2 for name in ("bernoulli", "choice", "gamma", "poisson")},
}
_CONVERTERS = ("jax.numpy.array", "jax.numpy.asarray")
_MOST_SOURCES = 30

_Sources = Callable[[ast.expr], Iterable[ast.AST]]


def apply(context: Context) -> None:
    module = context.module
    entries = [index.process_wide(f"jax.Array.__{name}__")[0] for name in _CONVERSIONS]
    for value in _converted(module) if context.uses_jax else ():
        whole = module.tree.parents[value]
        seen = [entry for entry in entries if context.sightings.show(entry, whole)]
        if not seen and not _has_one_element(module, value, module.values.candidates):
            continue
        entry = (seen or entries)[0]
        if affects(entry, context.guards.at(value).releases) and context.is_enabled(RULE, value):
            context.sightings.explain(entry, whole)
            _migrate(context, value, entry)
    for product in module.tree.all(ast.BinOp) if context.uses_jax else ():
        if isinstance(product.op, ast.Mult):
            _review_repetition(context, product)


def _review_repetition(context: Context, product: ast.BinOp) -> None:
    """`[x] * count`, where the count is an array."""
    module, kind = context.module, context.module.values.kind
    entry = index.process_wide("jax.Array.__rmul__")[0]
    if not context.predates(entry) or kind(product.left) != "sequence":
        return
    count = product.right
    is_array = kind(count) == "array" or context.sightings.show(entry, product)
    if is_array and context.guards.is_live(product) and context.is_enabled(RULE, product):
        context.claimed.add(product)
        if context.is_placed(count):
            convert = Symbol("builtins.int", count)
            context.rewriter.replace(count, convert, "(", as_argument(module, count), ")")
            context.fixed(RULE, product, entry, describe.replacement(entry))
        else:
            context.report(RULE, product, entry, describe.replacement(entry))


def _migrate(context: Context, value: ast.expr, entry: Entry) -> None:
    module = context.module
    is_certain = _has_one_element(module, value, lambda node: [module.scopes.only_value(node)])
    if not is_certain and not context.predates(entry):
        return
    context.claimed.add(module.tree.parents[value])
    if not context.is_placed(value):
        context.report(RULE, value, entry, describe.replacement(entry))
    elif is_certain:
        # Unlike `item`, this also works on a tracer whose value is known.
        context.rewriter.replace(value, Operand(*module.source.span(value)), ".squeeze()")
        context.fixed(RULE, value, entry, "Use `x.squeeze()`.")
    else:
        # JAX's own function would round a Python float to single precision.
        squeeze = Symbol("numpy.squeeze", value)
        context.rewriter.replace(value, squeeze, "(", as_argument(module, value), ")")
        context.fixed(RULE, value, entry, "Use `numpy.squeeze(x)`, which also takes numbers.")


def _converted(module: Module) -> Iterator[ast.expr]:
    tree = module.tree
    for name in _CONVERSIONS:
        for function in tree.names.get(name, ()):
            if module.names.is_builtin(function, name):
                yield from _only_argument(module, function)
    for holder in tree.names.get("math", ()):
        member = tree.parents[holder]
        is_math = module.names.resolve(holder) == "math"
        if is_math and isinstance(member, ast.Attribute) and member.attr not in _TAKE_SEQUENCES:
            yield from _only_argument(module, member)
    for operation in tree.all(ast.BinOp):
        template = string(operation.left)
        if template and isinstance(operation.op, ast.Mod) and _ONE_NUMBER.fullmatch(template):
            yield operation.right


def _only_argument(module: Module, function: ast.expr) -> list[ast.expr]:
    call = module.tree.parents[function]
    arguments = call.args if isinstance(call, ast.Call) and call.func is function else []
    return arguments if len(arguments) == 1 else []


def _has_one_element(module: Module, node: ast.expr, sources: _Sources) -> bool:
    """Whether the value is computed from a JAX array with axes, all of length one."""
    operands = [node]
    for each in islice(chain.from_iterable(map(sources, operands)), _MOST_SOURCES):
        if isinstance(each, ast.BinOp) and isinstance(each.op, _ARITHMETIC):
            operands += (each.left, each.right)
        elif isinstance(each, ast.Call) and _makes_one_element(module, each):
            return True
    return False


def _makes_one_element(module: Module, call: ast.Call) -> bool:
    path = unmirrored(module.names.resolve(call.func) or "")
    if path in _CONVERTERS:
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

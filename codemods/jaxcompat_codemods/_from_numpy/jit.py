"""Puts `jax.jit` on the functions whose body, arguments and results suit it."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import FUNCTIONS
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.rewriter import Rewriter
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.templates import Part
from jaxcompat_codemods._from_numpy import kinds, rules
from jaxcompat_codemods._from_numpy.callees import parameters_of
from jaxcompat_codemods._from_numpy.graph import RETURN, Slot
from jaxcompat_codemods._from_numpy.hazards import index_parts
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.program import array_imports, finding, functions
from jaxcompat_codemods._from_numpy.tracing import Tracer, UntraceableError, is_jit
from jaxcompat_codemods._model import Finding

_HASHABLE = kinds.only(Kind.NUMBER, Kind.TEXT, Kind.NONE, Kind.TUPLE, Kind.UNKNOWN)
_TRACEABLE = kinds.MAYBE_JAX | kinds.SEQUENCES | {Kind.NUMBER, Kind.NONE}


def decorate_traceable(
    original: Module, ported: Module, tracer: Tracer, rewriter: Rewriter
) -> Iterator[Finding]:
    """Findings are placed in the original, which has the same functions in the same order."""
    program = tracer.program
    for site, function in zip(functions(original), functions(ported), strict=True):
        scope = ported.scopes.around(function)
        if isinstance(scope, FUNCTIONS) or any(is_jit(program, d) for d in function.decorator_list):
            continue
        try:
            if isinstance(scope, ast.ClassDef):
                raise UntraceableError("an instance or a class, whose attributes may change")
            if isinstance(function, ast.AsyncFunctionDef):
                raise UntraceableError("no value until it is awaited")
            static = _static_names(tracer, function)
        except UntraceableError as reason:
            message = f"`{function.name}` is not compiled: it has {reason}."
            yield finding(original, site, rules.NOT_JITTED, message, "")
            continue
        _decorate(ported, rewriter, function, static)
        message = f"`{function.name}` can be traced."
        yield finding(original, site, rules.JIT, message, "Decorate it with `jax.jit`.", True)


def _decorate(module: Module, rewriter: Rewriter, function: ast.AST, static: list[str]) -> None:
    source, start = module.source, module.source.span(function).start
    decorator: list[Part] = [Symbol("jax.jit", function, array_imports(module)[0])]
    if static:
        names = ", ".join(source.quote + name + source.quote for name in static)
        arguments = f", static_argnames={names if len(static) == 1 else f'({names})'})"
        decorator = [Symbol("functools.partial", function), "(", *decorator, arguments]
    keyword = Span(start, start + len("def"))
    rewriter.replace(keyword, "@", *decorator, source.newline + source.before_on_line(start), "def")


def _static_names(tracer: Tracer, function: ast.FunctionDef) -> list[str]:
    """Raises UntraceableError unless the function, its arguments and its results suit `jit`."""
    trace, program = tracer.trace(function), tracer.program
    parameters = parameters_of(function)
    if not trace.uses_jax and not any(program.kinds(p) <= kinds.ARRAYS for p in parameters):
        raise UntraceableError("no visible work on arrays")
    for parameter in parameters:
        possible, shown = program.kinds(parameter), f"`{parameter.arg}`"
        if parameter in tracer.holds.written:
            raise UntraceableError(f"an argument, {shown}, whose data is changed in place")
        if parameter not in trace.static and not possible <= _TRACEABLE:
            raise UntraceableError(f"an argument, {shown}, that may be no array or number")
        is_positional = parameter in function.args.posonlyargs
        if parameter in trace.static and (is_positional or not possible <= _HASHABLE):
            raise UntraceableError(f"an argument, {shown}, that must be static but cannot be")
    result = Slot(function, RETURN)
    values = program.flow.shared.get(result, [])
    values = [each for value in values for each in index_parts(value)]  # type: ignore[arg-type]
    if result in tracer.holds.held or any(value in tracer.holds.held for value in values):
        raise UntraceableError("a result that must stay on NumPy")
    if not values or not all(
        program.kinds(value) <= kinds.MAYBE_JAX | {Kind.LIST} for value in values
    ):
        raise UntraceableError("a result that is not made of arrays")
    return [parameter.arg for parameter in parameters if parameter in trace.static]

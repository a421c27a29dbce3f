"""What the code around a call shows about a change, beyond the signs that its entry lists.

An entry's `refinement` names a function here, in `plain_forms` or in `scientific_forms`.
For a part of JAX's machinery, it names one in `machinery`.
"""

from __future__ import annotations

import ast
import re
from collections import ChainMap
from functools import cache

from jaxcompat._catalog.model import CallChange
from jaxcompat._project.python.tree import (
    FUNCTIONS,
    NOT_A_LITERAL,
    is_none,
    last_name,
    literal,
    string,
)
from jaxcompat_codemods._changes import machinery, plain_forms, scientific_forms
from jaxcompat_codemods._changes.call_review import Evidence, Review, sign_in
from jaxcompat_codemods._changes.helpers import is_helper
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import Call, call_of
from jaxcompat_codemods._engine.module import Module

_DISPLAYS = (ast.Dict, ast.List, ast.Tuple)
_FETCHING = ("jax.device_get", "numpy.array", "numpy.asarray")
_FOR_ANY_USE = ("find_planar_vectors", "find_side_effects")
_MOST_READS = 50
_PARTS = ("angle", "conj", "conjugate", "imag", "real")
_LOWEST_CHANGED_RATE = 10
# A pair of items at the innermost level of an array, or a last axis of two.
_PLANAR = r"(array\(\[*|\], *)\[[^][,]+,[^][,]+\]|, ?2\)|\(2,\)|:2\]"
_WIDE_INTEGER = re.compile(r"u?int(32|64|_)?")
_MACHINERY = ("jax._src.", "jax.api_util.", "jax.core.", "jax.extend.", "jax.interpreters.")


def can_show(entry: CallChange) -> bool:
    """Whether any source could show that a call is affected."""
    fields = (entry.positional, entry.renamed, entry.positional_only, entry.dropped, entry.defaults)
    is_refined = _is_machinery(entry) or bool(entry.refinement)
    return any(fields) or bool(entry.sequences or entry.signs) or is_refined


def refine(
    module: Module, node: ast.expr, entry: CallChange, found: Review, has_as_of: bool
) -> None:
    call = found.call
    if _is_machinery(entry):
        if has_as_of and not entry.signs:
            found.suspect(Evidence.IF_OLD)
        if entry.refinement:
            found.needs_shim = min(
                found.needs_shim, vars(machinery)[entry.refinement](module, node)
            )
    elif entry.replace:
        is_holder = isinstance(module.tree.parents[node], ast.Attribute)
        if not (call or is_holder or roles.is_class_test(module, node)):
            found.needs_shim = min(found.needs_shim, Evidence.RUN_TIME)
    elif entry.refinement == "find_side_effects" and _shows_side_effects(module, node):
        found.suspect(Evidence.IF_OLD)
    elif entry.refinement and (call or entry.refinement in _FOR_ANY_USE):
        named = ChainMap(globals(), vars(plain_forms), vars(scientific_forms))
        named[entry.refinement](module, entry, call, found)


@cache
def _is_machinery(entry: CallChange) -> bool:
    """The handler of such a name serves the usual call, and not a corner of it."""
    return bool(entry.handler or entry.replace) and entry.path.startswith(_MACHINERY)


def find_none(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """Several trees are mapped, and the first is built with a `None` or expected to hold one."""
    first = call.value("tree", 1)
    if len(call.positional) < 3 and not (call.has_splats or call.is_partial):
        found.needs_shim = Evidence.NONE
    is_leaf = call.value("is_leaf")
    if is_leaf and "is None" in module.source.of(is_leaf):
        found.needs_shim = Evidence.NONE
    if first is None or len(call.positional) < 3 or call.get("is_leaf"):
        return
    displays = (each for each in module.values.candidates(first) if isinstance(each, _DISPLAYS))
    has_none = any(is_none(node) for each in displays for node in ast.iter_child_nodes(each))
    if has_none or _expects_none(module, call.value("f", 0)):
        found.suspect(Evidence.IF_OLD)


def _expects_none(module: Module, function: ast.expr | None) -> bool:
    """Whether the function compares its first parameter with `None`."""
    definition = function and module.scopes.only_value(function)
    if not isinstance(definition, (ast.Lambda, *FUNCTIONS)) or not definition.args.args:
        return False
    reads = module.scopes.reads(definition.args.args[0].arg, definition)
    tests = (module.tree.parents[read] for read in reads[:_MOST_READS])
    return any(isinstance(test, ast.Compare) and is_none(test.comparators[0]) for test in tests)


def rule_out_converting(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """A callback that fetches each of its arguments gets NumPy's arrays on every release."""
    callback = call.value("callback", 0)
    if isinstance(callback, ast.Call) and is_helper(module.scopes.only_value(callback.func)):
        found.needs_shim = Evidence.NONE
    if not isinstance(callback, ast.Lambda):
        return
    parameters = (each.arg for each in ast.walk(callback.args) if isinstance(each, ast.arg))
    users = [module.tree.parents[r] for p in parameters for r in module.scopes.reads(p, callback)]
    if all(module.names.resolve(getattr(each, "func", each)) in _FETCHING for each in users):
        found.needs_shim = Evidence.NONE


def rule_out_wide_integers(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    dtype = call.value("dtype", 4)
    if dtype and _WIDE_INTEGER.fullmatch(string(dtype) or last_name(dtype)):
        found.needs_shim = Evidence.NONE


def rule_out_real_bounds(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """A complex `dtype` is still accepted."""
    if dtype := call.get("dtype", 3):
        found.needs_shim = max(sign_in(module, sign, call.without(dtype)) for sign in entry.signs)


def find_parts_taken(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """Code that takes the conjugate or a part of the operand or the result has complex numbers."""
    statement = call.node and module.tree.parents[call.node]
    values: list[ast.AST | None] = [call.node]
    for each in (call.value("a", 0), *getattr(statement, "targets", ())):
        bindings = module.scopes.lookup(each.id, each) if isinstance(each, ast.Name) else []
        if isinstance(each, ast.Name) and len(bindings) == 1:
            values += module.scopes.reads(each.id, bindings[0].scope)
    users = (module.tree.parents[each] for each in values if each)
    if any(last_name(getattr(each, "func", each)) in _PARTS for each in users):
        found.suspect(Evidence.IF_OLD)


def leave_alone(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """The change alters no value, or another entry deals with the same calls."""
    found.needs_shim = Evidence.NONE


def need_compile_time_eval(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    if call.get("static_argnums") and "ensure_compile_time_eval" in module.tree.attributes:
        found.suspect(Evidence.IF_OLD)
    else:
        found.needs_shim = Evidence.NONE


def find_absent_parameters(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    options = [a for a in call.arguments if (a.keyword or "").endswith(("_argnums", "_argnames"))]
    parameters = _parameters_of_wrapped(module, call) if options else None
    values = [literal(e.value) if isinstance(e.value, ast.expr) else None for e in options]
    if not call.has_splats and (not options or (parameters and NOT_A_LITERAL not in values)):
        found.needs_shim = Evidence.NONE
    if absent_parameters(module, call):
        found.suspect(Evidence.CERTAIN)


def absent_parameters(module: Module, call: Call) -> dict[ast.expr, list[int | str]]:
    """For each option that is written out, what it lists that the function does not have."""
    options = [a for a in call.arguments if (a.keyword or "").endswith(("_argnums", "_argnames"))]
    parameters = _parameters_of_wrapped(module, call) if options else None
    if parameters is None:
        return {}
    positional = [*parameters.posonlyargs, *parameters.args]
    names = {each.arg for each in [*positional, *parameters.kwonlyargs]}

    def is_absent(each: object) -> bool:
        if isinstance(each, int):
            return each >= len(positional) and not parameters.vararg
        return isinstance(each, str) and each not in names and not parameters.kwarg

    found = {}
    for node in (each.value for each in options if isinstance(each.value, ast.expr)):
        value = literal(node)
        if gone := list(filter(is_absent, value if isinstance(value, list | tuple) else [value])):
            found[node] = gone
    return found


def rule_out_low_rates(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    rate = _number(module, call.value("lam", 1))
    if rate is not None and rate < _LOWEST_CHANGED_RATE:
        found.needs_shim = Evidence.NONE


def rule_out_large_shapes(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """A degree of freedom counts for half."""
    names = {"beta": "a b", "chisquare": "df", "t": "df", "gamma": "a", "loggamma": "a"}
    shapes = [
        _number(module, call.value(name, place))
        for place, name in enumerate(names.get(entry.name, "").split(), 1)
    ]
    lowest = 2 if names.get(entry.name) == "df" else 1
    if shapes and all(each is not None and each >= lowest for each in shapes):
        found.needs_shim = Evidence.NONE


def rule_out_named_arguments(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """The signs also match the argument where it has its keyword."""
    if call.get("donate_argnums"):
        found.needs_shim = Evidence.NONE


def rule_out_unchecked(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    if literal(call.value("check_rep", 4)) is False:
        found.needs_shim = Evidence.NONE


def _number(module: Module, node: ast.expr | None) -> float | None:
    """The value of a literal, which may have been made into an array."""
    written = node and module.scopes.only_value(node)
    if isinstance(written, ast.Call) and module.values.kind(written) in ("array", "numpy"):
        is_converted = last_name(written.func).endswith("array") and written.args
        written = written.args[0] if is_converted else None
    value = literal(written) if isinstance(written, ast.expr) else None
    return value if isinstance(value, int | float) else None


def find_planar_vectors(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    found.is_guess = not module.source.matches(_PLANAR)


def find_side_effects(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """Source seldom shows whether a function is pure, and most are."""
    found.is_guess = True


def _shows_side_effects(module: Module, use: ast.expr) -> bool:
    """Whether the transformed function rebinds outer names, or the transformation is lifted."""
    parent, call = module.tree.parents[use], call_of(module, use)
    if call is None:
        # Libraries hand a transformation to a function of theirs to thread state through it.
        return isinstance(parent, ast.Call) and use in parent.args
    if call.is_partial or len(call.arguments) != 1:
        return False
    given = call.value("fun", 0)
    function = module.scopes.only_value(given) if given else parent
    inside = ast.walk(function) if function else ()
    return any(isinstance(each, ast.Global | ast.Nonlocal) for each in inside)


def _parameters_of_wrapped(module: Module, call: Call) -> ast.arguments | None:
    """Those of the function that the call transforms, unless a decorator may change them."""
    given = call.value("fun", 0)
    decorated = call.node and module.tree.parents[call.node]
    function = module.scopes.only_value(given) if given else decorated
    if isinstance(function, ast.Lambda) and given:
        return function.args
    if isinstance(function, FUNCTIONS):
        innermost = function.decorator_list[-1:]
        return function.args if innermost == ([] if given else [call.node]) else None
    return None

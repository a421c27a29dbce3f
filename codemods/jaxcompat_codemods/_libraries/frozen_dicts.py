"""Code that takes the variables of a flax module for a `FrozenDict`."""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog.libraries.flax.linen import FROZEN_DICTS
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import items_of, last_name, literal, string
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._libraries.review import Review, review_of

_COLLECTIONS = ("params", "batch_stats", "cache", "intermediates", "params_axes")
_NAME_OF_VARIABLES = re.compile(r"(^|_)(params|variables|vars|batch_stats|model_state)(_|$)")
_FREEZING = r"flax\..*\.(freeze|FrozenDict)"
_FLAG = "flax_return_frozendict"
_DEEPEST = 4


def apply(context: Context) -> None:
    review = review_of(context)
    calls = list(review.method_calls("pop", "unfreeze", "copy", "pretty_repr"))
    for call, method in calls:
        if _needs_a_frozen_dict(review, call, method) and review.is_due(RULE, call, FROZEN_DICTS):
            _call_the_function(review, call, method)
    for reference in review.references(_FREEZING):
        node = reference.node
        advice = review.predates(FROZEN_DICTS) and _clash_with_plain_dicts(review, node)
        if not advice or not review.is_due(RULE, node, FROZEN_DICTS) or _is_flag_set(review):
            continue
        if review.module.project.is_in_package():
            other = f"Or turn on `{_FLAG}` in the program."
            context.report(RULE, node, FROZEN_DICTS.what_changed, advice, other)
        else:
            review.set_flax_flag(reference.origin.source, _FLAG, True, "# As before flax 0.7.1.")
            review.fixed(RULE, node, FROZEN_DICTS, f"Turn on `{_FLAG}`.")
            return


def _is_flag_set(review: Review) -> bool:
    return review.module.package_holds(f"(?i){_FLAG}")


def _needs_a_frozen_dict(review: Review, call: ast.Call, method: ast.Attribute) -> bool:
    if not _has_the_old_form(review, call, method):
        return False
    values = review.values_of(method.value)
    calls = [each for each in values if isinstance(each, ast.Call)]
    if values and len(calls) == len(values) and all(_freezes(review, each) for each in calls):
        return False
    if not review.uses("flax"):
        return False
    if not call.args and review.module.package_holds(rf"def {method.attr}\(self"):
        return False
    # Today, a tuple that a module has sown may be popped and unpacked too.
    is_sure = method.attr != "pop" or review.predates(FROZEN_DICTS) or _pops_a_collection(call)
    if is_sure and _comes_from_a_module(review, method.value):
        return not _is_flag_set(review)
    return review.predates(FROZEN_DICTS) and _looks_like_variables(review, call, method)


def _has_the_old_form(review: Review, call: ast.Call, method: ast.Attribute) -> bool:
    """Whether the call would raise on a plain dict, or give something else than the code takes."""
    parent, count = review.tree.parents[call], len(call.args) + len(call.keywords)
    if any(isinstance(each, ast.Starred) for each in call.args):
        return False
    if method.attr == "pop":
        is_pair = isinstance(parent, ast.Assign) and len(items_of(parent.targets[0])) == 2
        is_half = isinstance(parent, ast.Subscript) and literal(parent.slice) in (0, 1)
        return count == 1 and (is_pair or is_half)
    if method.attr == "copy":
        return count == 1 and all(each.arg == "add_or_replace" for each in call.keywords)
    return count == 0 and not isinstance(parent, ast.Expr)


def _freezes(review: Review, call: ast.Call) -> bool:
    return bool(re.fullmatch(_FREEZING, review.module.names.resolve(call.func) or ""))


def _comes_from_a_module(review: Review, node: ast.AST, depth: int = 0) -> bool:
    """Whether it is what a module's `init` gives, or a part of that."""
    match node:
        case ast.Subscript(value=whole):
            return _comes_from_a_module(review, whole, depth)
        case ast.Call(func=ast.Call(args=[ast.Attribute(attr="init"), *_])):
            return True
        case ast.Call(func=ast.Attribute(attr="init"), args=[_, *inputs], keywords=named):
            return bool(inputs or named)
        case ast.Name() | ast.Attribute() if depth < _DEEPEST:
            values = (each for each in review.values_of(node) if not _is_target(each, node))
            return any(_comes_from_a_module(review, each, depth + 1) for each in values)
    return False


def _pops_a_collection(call: ast.Call) -> bool:
    return bool(call.args) and string(call.args[0]) in _COLLECTIONS


def _is_target(value: ast.AST, read: ast.AST) -> bool:
    return value is read or type(getattr(value, "ctx", None)) is ast.Store


def _looks_like_variables(review: Review, call: ast.Call, method: ast.Attribute) -> bool:
    if any(isinstance(each, ast.Dict | ast.DictComp) for each in review.values_of(method.value)):
        return False
    if method.attr == "pop":
        return _pops_a_collection(call)
    if method.attr != "copy" or call.keywords:
        return True
    is_named = _NAME_OF_VARIABLES.search(last_name(method.value))
    is_literal = isinstance(call.args[0], ast.Constant)
    return isinstance(call.args[0], ast.Dict | ast.DictComp) or bool(is_named and not is_literal)


def _call_the_function(review: Review, call: ast.Call, method: ast.Attribute) -> None:
    source = review.source
    whole, dot = source.span(call), source.text.rindex(".", 0, source.span(method).end)
    receiver = Span(
        whole.start, whole.start + len(source.text[whole.start : dot].rstrip(" \t\r\n\\"))
    )
    if "#" in source.text[source.span(method.value).end : dot]:
        review.report(RULE, call, FROZEN_DICTS)
        return
    opening = source.text.index("(", source.span(method).end) + 1
    is_spaced = source.text[opening].isspace()
    separator = "" if not (call.args or call.keywords) else "," if is_spaced else ", "
    function = Symbol(f"flax.core.{method.attr}", call)
    review.rewriter.replace(call, function, "(", receiver, separator, Span(opening, whole.end))
    review.fixed(
        RULE, call, FROZEN_DICTS, f"Use `flax.core.{method.attr}`, which takes both kinds."
    )


def _clash_with_plain_dicts(review: Review, node: ast.expr) -> str:
    """Advice, where a `FrozenDict` of the code's own is matched against a module's variables."""
    parents = review.tree.parents
    parent = parents[node]
    if not isinstance(parent, ast.Call):
        return ""
    if parent.args[1:] == [node] and review.module.names.is_builtin(parent.func, "isinstance"):
        is_covered = re.search(r"isinstance\([^\n]*\b(dict|Mapping)\b", review.source.text)
        return "" if is_covered else "Test for `collections.abc.Mapping`, which holds for both."
    users = review.references(r"optax\.(masked|multi_transform|adamw|add_decayed_weights)")
    for call in (parents[each.node] for each in users):
        if isinstance(call, ast.Call):
            given = [*call.args[1:], *(each.value for each in call.keywords)]
            if any(parent in review.values_of(each) for each in given):
                return "Do not freeze these labels, unless the parameters are frozen too."
    return ""


RULE = Rule(
    "frozen-dict",
    "A method of `FrozenDict` that is called on a module's variables becomes flax's function.",
    apply,
    before='import flax\n\nstate, params = model.init(key, x).pop("params")\n',
    after='import flax\n\nstate, params = flax.core.pop(model.init(key, x), "params")\n',
)

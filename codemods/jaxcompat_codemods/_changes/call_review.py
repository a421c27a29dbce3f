"""What one catalogued change means for one call."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from jaxcompat._catalog.model import CallChange
from jaxcompat._catalog.signs import Always, Holds, Omitted, Passed, Sign, Spelled
from jaxcompat._project.python.tree import NOT_A_LITERAL, last_name, literal
from jaxcompat_codemods._engine.calls import Argument, Call, keeps_effects, visible_keys
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.values import is_inert

_LEADING = {"jax.numpy.clip": ("a", "min", "max"), "jax.numpy.reshape": ("a", "shape")}


class Evidence(IntEnum):
    """How strongly the source says that a call needs the old behaviour."""

    NONE = 0
    FORWARDED = 1
    """Only the callers' own arguments can tell, and no caller in the project shows the old form."""
    RUN_TIME = 2
    """Only values at run time can tell."""
    IF_OLD = 3
    """Code written for today may look the same."""
    CERTAIN = 4


class Wrapper(NamedTuple):
    """Write `function(x rest)`, or with no function `x rest`."""

    function: str
    rest: str = ""


AS_ARRAY = Wrapper("jax.numpy.asarray")


@dataclass
class Review:
    call: Call | None
    """With the arguments that can be fixed in place fixed."""
    wrapped: dict[ast.expr, Wrapper] = field(default_factory=dict)
    function: str = ""
    """The function to call instead."""
    needs_shim: Evidence = Evidence.NONE
    refusal: str = ""
    is_guess: bool = False
    """`IF_OLD` is enough to play safe with the mirror, and too little for a finding or an edit."""

    def suspect(self, evidence: Evidence) -> None:
        self.needs_shim = max(self.needs_shim, evidence)


def review(
    module: Module, entry: CallChange, call: Call | None, is_old: bool, is_seen: bool
) -> Review:
    """`call` is None for a function that is used as a value. `is_seen`: a run met the change."""
    result = _review_source(module, entry, call, is_old)
    if is_seen and call and entry.sequences and not (call.has_splats or call.is_partial):
        unknown = [each for each in _lists(entry, call) if module.values.kind(each) is None]
        result.wrapped |= dict.fromkeys(unknown, AS_ARRAY)
        result.needs_shim = Evidence.NONE
    # Some handlers answer every call, so a run cannot overrule what the arguments settle.
    is_settled = bool(entry.signs) and all(isinstance(s, Passed | Omitted) for s in entry.signs)
    is_fixed = result.call is not call or bool(result.wrapped)
    if is_seen and (result.needs_shim or not (is_fixed or is_settled)):
        result.suspect(Evidence.CERTAIN)
    return result


def _review_source(module: Module, entry: CallChange, call: Call | None, is_old: bool) -> Review:
    result = Review(call)
    if entry.handler or entry.replace:
        found = [sign_in(module, sign, call) for sign in entry.signs]
        result.suspect(max(found, default=Evidence.RUN_TIME))
    if call is None:
        has_keywords = entry.positional or entry.renamed or entry.positional_only or entry.dropped
        result.suspect(Evidence.RUN_TIME if has_keywords or entry.sequences else Evidence.NONE)
        result.suspect(Evidence.IF_OLD if entry.defaults else Evidence.NONE)
        return result
    _check_splats(module, entry, call, result)
    call = _name_positionals(entry, call, result)
    call = _rename(entry, call, result)
    call = _unname(entry, call, result)
    call = _drop(entry, call, result)
    result.call = _add_defaults(module, entry, call, result, is_old)
    _find_lists(module, entry, call, result)
    return result


def by_position(entry: CallChange, call: Call) -> Call | None:
    """The call without the keywords that were renamed, which suits releases on both sides."""
    parameters = _LEADING.get(entry.path, ())
    given = [name for name in entry.renamed.values() if call.get(name)]
    if not given or not set(given) <= set(parameters) or call.has_splats or call.is_partial:
        return None
    moved = call
    for name in parameters[len(call.positional) : max(map(parameters.index, given)) + 1]:
        moved = moved.with_positional(moved.get(name) or Argument("None"))
    return moved if keeps_effects(_values(call), _values(moved)) else None


def sign_in(module: Module, sign: Sign, call: Call | None) -> Evidence:
    if isinstance(sign, Always):
        return Evidence.IF_OLD
    if call is None:
        return Evidence.IF_OLD if isinstance(sign, Omitted) else Evidence.RUN_TIME
    if isinstance(sign, Spelled):
        return Evidence.IF_OLD if _spells(module, call, sign.pattern) else Evidence.RUN_TIME
    argument = call.get(sign.name, sign.position)
    if isinstance(sign, Omitted):
        return Evidence.NONE if argument else Evidence.IF_OLD
    if isinstance(sign, Passed):
        if argument:
            return Evidence.CERTAIN if argument.keyword else Evidence.IF_OLD
        if any(sign.name in visible_keys(module, each) for each in call.splats("**")):
            return Evidence.CERTAIN
        is_hidden = call.may_hide(sign.position)
        return _in_splats(module, call, {sign.name}) if is_hidden else Evidence.NONE
    if argument is None:
        return Evidence.RUN_TIME if call.has_splats or call.is_partial else Evidence.NONE
    value = call.value(sign.name, sign.position)
    if isinstance(sign, Holds):
        return _among_items(module, value, sign.kind)
    kind = module.values.kind(value)
    if kind is None:
        return Evidence.RUN_TIME
    if kind in ("array", "numpy") and sign.kind in ("int", "float"):
        return Evidence.RUN_TIME  # It may hold such numbers.
    return Evidence.CERTAIN if kind == sign.kind else Evidence.NONE


def _among_items(module: Module, value: ast.expr | None, kind: str) -> Evidence:
    written = value and module.scopes.only_value(value)
    if not isinstance(written, ast.List | ast.Tuple):
        is_open = module.values.kind(value) in (None, "sequence")
        return Evidence.RUN_TIME if is_open else Evidence.NONE
    kinds = [module.values.kind(each) for each in written.elts]
    if kind in kinds:
        return Evidence.CERTAIN
    may_have_grown = written is not value and isinstance(written, ast.List)
    if None in kinds or may_have_grown or (kind == "float" and {"array", "numpy"} & {*kinds}):
        return Evidence.RUN_TIME
    nested = (_among_items(module, each, kind) for each in written.elts)
    return max(nested, default=Evidence.NONE)


def _in_splats(module: Module, call: Call, keywords: set[str]) -> Evidence:
    """A function that passes its own arguments on is no sign of an old form."""
    for splat in (*call.splats("*"), *call.splats("**")):
        bindings = module.scopes.reaching(splat) if isinstance(splat, ast.Name) else []
        if not bindings or not all(isinstance(each.node, ast.arg) for each in bindings):
            return Evidence.IF_OLD
    names = "|".join(sorted(name for name in keywords if name))
    is_named = names and call.splats("**") and module.package_holds(rf"\b({names})(=|[\"'])")
    return Evidence.IF_OLD if is_named else Evidence.FORWARDED


def _spells(module: Module, call: Call, pattern: str) -> bool:
    written = _values(call) if module.source.matches(pattern) else []
    names = (node for each in written for node in ast.walk(each) if isinstance(node, ast.Name))
    sources = (source for name in names for source in module.values.candidates(name))
    return any(module.source.has_match(pattern, each) for each in chain(written, sources))


def _check_splats(module: Module, entry: CallChange, call: Call, result: Review) -> None:
    keywords = {*entry.renamed, *entry.positional_only, *entry.dropped}
    for mapping in call.splats("**") if keywords else ():
        visible = visible_keys(module, mapping)
        is_seen = keywords & visible
        if visible and not is_seen and len(module.tree.names.get(last_name(mapping), ())) <= 2:
            continue  # The mapping is written out, and nothing else touches it.
        result.suspect(Evidence.CERTAIN if is_seen else _in_splats(module, call, keywords))
    if entry.positional and call.splats("*"):
        result.suspect(_in_splats(module, call, set()))


def _name_positionals(entry: CallChange, call: Call, result: Review) -> Call:
    positional = call.positional
    if not entry.keyword_from < len(positional) <= len(entry.positional):
        return call
    names = entry.positional[entry.keyword_from : len(positional)]
    if call.is_partial or call.splats("*") or call.node is None or any(map(call.get, names)):
        result.suspect(Evidence.CERTAIN)
        return call
    for argument, name in zip(positional[entry.keyword_from :], names, strict=True):
        call = call.with_keyword(argument, name)
    return call


def _rename(entry: CallChange, call: Call, result: Review) -> Call:
    for old, new in entry.renamed.items():
        if (argument := call.get(old)) and not call.get(new):
            call = call.with_keyword(argument, new)
        elif argument:
            result.suspect(Evidence.CERTAIN)
    return call


def _unname(entry: CallChange, call: Call, result: Review) -> Call:
    for position, keyword in enumerate(entry.positional_only):
        if argument := call.get(keyword):
            moved = call.with_positional(argument)
            is_next = position == len(call.positional) and not call.splats("*")
            if is_next and not call.is_partial and keeps_effects(_values(call), _values(moved)):
                call = moved
            else:
                result.suspect(Evidence.CERTAIN)
    return call


def _drop(entry: CallChange, call: Call, result: Review) -> Call:
    for keyword, safe in entry.dropped.items():
        argument, node = call.get(keyword), call.value(keyword)
        if argument is None or node is None:
            continue
        value = literal(node)
        is_safe = safe is None or any(type(value) is type(each) and value == each for each in safe)
        if is_safe and is_inert(node):
            call = call.without(argument)
        elif is_safe or value is NOT_A_LITERAL:
            result.suspect(Evidence.CERTAIN)
        else:
            result.refusal = f"Nothing can give the effect of `{keyword}={value!r}`."
    return call


def _add_defaults(
    module: Module, entry: CallChange, call: Call, result: Review, is_old: bool
) -> Call:
    for keyword, position, default in entry.defaults:
        if call.get(keyword, position):
            continue
        code = _code(module, call, default)
        if not is_old or code is None or call.may_hide(position):
            result.suspect(Evidence.IF_OLD)
        else:
            call = call.with_added(keyword, code)
    return call


def _code(module: Module, call: Call, value: object) -> str | None:
    """A literal for the value that can be written in this call."""
    if call.node is None or not isinstance(value, str | int | float | None):
        return None
    if not isinstance(value, str):
        return repr(value)
    around = "".join(
        module.source.of(each)[-1] for each in module.tree.enclosing_strings(call.node)
    )
    quotes = [quote for quote in (module.source.quote, "'", '"') if quote not in around]
    return quotes[0] + value + quotes[0] if quotes else None


def _find_lists(module: Module, entry: CallChange, call: Call, result: Review) -> None:
    for value in _lists(entry, call):
        kind = module.values.kind(value)
        if kind == "sequence":
            result.wrapped[value] = AS_ARRAY
        elif kind is None:
            kinds = map(module.values.kind, module.values.candidates(value))
            result.suspect(Evidence.IF_OLD if "sequence" in kinds else Evidence.RUN_TIME)


def may_be_lists(module: Module, entry: CallChange, call: Call) -> list[ast.expr]:
    """The arguments that are given a list somewhere in the module."""
    values = module.values
    lists = _lists(entry, call)
    return [each for each in lists if "sequence" in map(values.kind, values.candidates(each))]


def _lists(entry: CallChange, call: Call) -> list[ast.expr]:
    """The arguments that could be lists."""
    arguments: list[Argument | None] = []
    for name, position in entry.sequences:
        arguments += call.positional[position or 0 :] if name == "*" else [call.get(name, position)]
    return [each.value for each in arguments if each and isinstance(each.value, ast.expr)]


def _values(call: Call) -> list[ast.expr]:
    return [each.value for each in call.arguments if isinstance(each.value, ast.expr)]

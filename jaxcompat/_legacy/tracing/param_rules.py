"""The ways in which a primitive's parameters change, each as a step back and a step forward.

A step may meet parameters that are past it already, and must leave their meaning alone.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple

Params = dict[str, Any]
Translate = Callable[[Sequence[Any], Params], Params]
"""From a primitive's operands (values or avals) and parameters to other parameters."""


class Rule(NamedTuple):
    undo: Translate
    redo: Translate


def without(params: Params, *names: str) -> Params:
    return {name: value for name, value in params.items() if name not in names}


def added(name: str, neutral: Any = None, *, alike: Callable[..., bool] | None = None) -> Rule:
    """`neutral` is the value that means the old behaviour, or a function of the operands.

    `alike(value, operands)` tells which other values mean it too.
    """

    def default(operands: Sequence[Any]) -> Any:
        return neutral(operands) if callable(neutral) else neutral

    def undo(operands: Sequence[Any], params: Params) -> Params:
        if name not in params:
            return params
        # Any other value stays in sight, so that code which cannot honour it fails.
        is_alike = alike is not None and alike(params[name], operands)
        return without(params, name) if is_alike or params[name] == default(operands) else params

    def redo(operands: Sequence[Any], params: Params) -> Params:
        return params if name in params else {**params, name: default(operands)}

    return Rule(undo, redo)


def removed(name: str, neutral: Any = None) -> Rule:
    return Rule(added(name, neutral).redo, lambda _, params: without(params, name))


def converted(name: str, to_old: Callable[[Any], Any], to_new: Callable[[Any], Any]) -> Rule:
    def convert(how: Callable[[Any], Any]) -> Translate:
        return lambda _, params: params | {name: how(params[name])} if name in params else params

    return Rule(convert(to_old), convert(to_new))


def renamed(old: str, new: str) -> Rule:
    def rename(source: str, target: str) -> Translate:
        def translate(operands: Sequence[Any], params: Params) -> Params:
            # An earlier step may have filled the first name in beside the second.
            if target in params:
                return without(params, source)
            return {target if name == source else name: value for name, value in params.items()}

        return translate

    return Rule(rename(new, old), rename(old, new))


def together(*rules: Rule) -> Rule:
    def chain(steps: Sequence[Translate]) -> Translate:
        return lambda operands, params: reduce(lambda p, step: step(operands, p), steps, params)

    return Rule(chain([rule.undo for rule in rules[::-1]]), chain([rule.redo for rule in rules]))


def only_with(name: str, rule: Rule) -> Rule:
    """Applies a rule only to the form of a primitive that has the parameter `name`."""

    def guarded(step: Translate) -> Translate:
        return lambda operands, params: step(operands, params) if name in params else params

    return Rule(*map(guarded, rule))

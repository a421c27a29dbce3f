"""Builds the handlers that convert one argument."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from jaxcompat._runtime.shortcut import idle_when

Function = Callable[..., Any]


def converting(
    name: str,
    position: int | None,
    convert: Callable[[Any], Any],
    old_types: type | tuple[type, ...] = object,
) -> Function:
    """A handler for one parameter. `convert` returns its argument itself if that is modern.

    `old_types` are the only types of argument that `convert` may change.
    """

    def is_idle(*args: Any, **kwargs: Any) -> bool:
        if position is not None and position < len(args):
            return not isinstance(args[position], old_types)
        return name not in kwargs or not isinstance(kwargs[name], old_types)

    @idle_when(is_idle)
    def handler(real: Function, /, *args: Any, **kwargs: Any) -> Any:
        if position is not None and position < len(args):
            value = convert(args[position])
            if value is not args[position]:
                return real(*args[:position], value, *args[position + 1 :], **kwargs)
        elif name in kwargs:
            value = convert(kwargs[name])
            if value is not kwargs[name]:
                return real(*args, **{**kwargs, name: value})
        return NotImplemented

    return handler


def each(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """`convert` for the items of a list or tuple."""

    def convert_items(items: Any) -> Any:
        if not isinstance(items, list | tuple):
            return items
        converted = [convert(item) for item in items]
        is_same = all(new is old for new, old in zip(converted, items, strict=True))
        return items if is_same else converted

    return convert_items


def permutation_as_list(real: Function, x: Any, axis_name: Any, perm: Any) -> Any:
    return NotImplemented if isinstance(perm, list | tuple) else real(x, axis_name, list(perm))


def accepts(function: Function, count: int) -> bool:
    """Whether it can be called with that many positional arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True

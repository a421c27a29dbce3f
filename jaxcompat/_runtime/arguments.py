"""Applies the declarative fields of a `CallChange` to one call."""

from __future__ import annotations

from typing import Any

from jaxcompat._catalog import describe, shared_code
from jaxcompat._catalog.model import CallChange, NewForm
from jaxcompat._jax import homes

Arguments = tuple[tuple[Any, ...], dict[str, Any]]

SEQUENCES = (list, tuple, range)


def has_work(entry: CallChange) -> bool:
    fields = (entry.positional, entry.renamed, entry.positional_only, entry.dropped, entry.defaults)
    return any(fields)


def translate(entry: CallChange, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Arguments | None:
    """Returns the arguments as the installed JAX wants them, or None if they need no change."""
    if not (kwargs or entry.defaults or entry.keyword_from < len(args) <= len(entry.positional)):
        return None
    listed, named = list(args), dict(kwargs)

    def name(keyword: str, value: object) -> None:
        if keyword in named:
            raise TypeError(f"{entry.name}() got multiple values for argument {keyword!r}")
        named[keyword] = value

    if entry.keyword_from < len(args) <= len(entry.positional):
        del listed[entry.keyword_from :]
        for position in range(entry.keyword_from, len(args)):
            name(entry.positional[position], args[position])
    for old, new in entry.renamed.items():
        if old in named:
            name(new, named.pop(old))
    for position, keyword in enumerate(entry.positional_only):
        if position == len(listed) and keyword in named:
            listed.append(named.pop(keyword))
    for keyword in entry.dropped.keys() & named.keys():
        _check_droppable(entry, keyword, named.pop(keyword))
    for keyword, place, default in entry.defaults:
        if place is None or len(listed) <= place:
            named.setdefault(keyword, default)
    is_same = len(listed) == len(args) and named.keys() == kwargs.keys()
    return None if is_same else (tuple(listed), named)


def with_arrays(
    entry: CallChange, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Arguments | None:
    """Returns the arguments with arrays for the entry's `sequences`, or None if there are none."""
    values: dict[int | str, Any] = {**dict(enumerate(args)), **kwargs}  # type: ignore[dict-item]
    places: set[int | str | None] = set()
    for keyword, position in entry.sequences:
        places.update(range(position or 0, len(args)) if keyword == "*" else (keyword, position))
    found = [place for place in values if place in places and isinstance(values[place], SEQUENCES)]
    if not found:
        return None
    as_array = homes.load(shared_code.AS_ARRAY)
    values.update({place: as_array(values[place]) for place in found})
    return tuple(values[i] for i in range(len(args))), {name: values[name] for name in kwargs}


def _check_droppable(entry: CallChange, keyword: str, value: object) -> None:
    safe = entry.dropped[keyword]
    if safe is None or any(type(value) is type(each) and value == each for each in safe):
        return
    if isinstance(entry, NewForm):
        raise TypeError(f"{entry.path}({keyword}={value!r}) needs JAX {entry.release} or newer.")
    raise TypeError(
        f"{describe.what_changed(entry)} jaxcompat cannot honour {keyword}={value!r}. "
        f"{describe.replacement(entry)}".strip()
    )

"""Arrays and other unhashable defaults of dataclass fields, which Python refuses from 3.11 on."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from jaxcompat._jax import patching
from jaxcompat._legacy.class_views import view_of_class

_STAND_IN = object()


def accept_arrays() -> None:
    if sys.version_info < (3, 11):
        return
    # The check has no public switch, and every way to make a dataclass goes through this function.
    patching.wrap(dataclasses, "_get_field", taking_arrays)


def taking_arrays(get_field: Callable[..., Any]) -> Callable[..., Any]:
    def get_field_of_any_default(cls: type, name: str, *args: Any, **kwargs: Any) -> Any:
        declared: Any = getattr(cls, name, None)
        is_field = isinstance(declared, dataclasses.Field)
        default = declared.default if is_field else declared
        # Python 3.10 refused only these three.
        was_taken = type(default).__hash__ is None and not isinstance(default, list | dict | set)
        if not was_taken or view_of_class(cls) is None:
            return get_field(cls, name, *args, **kwargs)
        with _standing_in(declared, "default") if is_field else _standing_in(cls, name):
            field = get_field(cls, name, *args, **kwargs)
        field.default = default
        return field

    return get_field_of_any_default


@contextmanager
def _standing_in(owner: Any, name: str) -> Iterator[None]:
    is_inherited = isinstance(owner, type) and name not in vars(owner)
    original = getattr(owner, name)
    setattr(owner, name, _STAND_IN)
    try:
        yield
    finally:
        if is_inherited:
            delattr(owner, name)
        else:
            setattr(owner, name, original)

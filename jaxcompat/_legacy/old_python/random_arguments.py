"""Whole floats, such as `1e6`, as the bounds of `random.randint` and `random.randrange`."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import wraps
from typing import Any

from jaxcompat._runtime import scope, surroundings


def accept_whole_floats() -> None:
    for name in ("randint", "randrange"):
        # The module's functions are methods of one hidden generator, bound at import.
        generator = getattr(getattr(random, name), "__self__", None)
        setattr(random.Random, name, _accepting(getattr(random.Random, name)))
        if isinstance(generator, random.Random):
            setattr(random, name, getattr(generator, name))


def _accepting(real: Callable[..., int]) -> Callable[..., int]:
    @wraps(real)
    def draw(*args: Any, **kwargs: Any) -> int:
        try:
            return real(*args, **kwargs)
        except TypeError:
            if not surroundings.is_old(scope.asker()):
                raise
        return real(*map(_whole, args), **{name: _whole(value) for name, value in kwargs.items()})

    return draw


def _whole(value: Any) -> Any:
    if not hasattr(value, "__int__"):
        return value
    if int(value) != value:
        raise ValueError(f"the bounds of a random integer must be whole numbers, not {value!r}")
    return int(value)

"""Arguments that Python's `random` used to take, and now refuses with a TypeError."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Set
from functools import wraps
from typing import Any

from jaxcompat._runtime import loaded, scope, surroundings

Function = Callable[..., Any]


def accept_whole_floats() -> None:
    _retry("randint", _with_whole_bounds)
    _retry("randrange", _with_whole_bounds)


def accept_hashable_seeds() -> None:
    _retry("seed", _seed_by_hash)


def accept_sets() -> None:
    _retry("sample", _sample_of_set)


def _retry(name: str, as_before: Function) -> None:
    """Makes a method of `Random` call `as_before` when it refuses old code's arguments."""
    real, function = getattr(random.Random, name), getattr(random, name)

    @wraps(real)
    def method(*args: Any, **kwargs: Any) -> Any:
        try:
            return real(*args, **kwargs)
        except TypeError:
            # `Random(x)` calls `seed` on its caller's behalf.
            depth = 2 if name == "seed" and scope.calling_module() == "random" else 1
            if not surroundings.is_old(scope.asker(depth)):
                raise
        return as_before(real, *args, **kwargs)

    setattr(random.Random, name, method)
    # The module's functions are methods of one hidden generator, which were bound at import.
    # Code that ran before JAX was imported may have taken one with `from random import`.
    if isinstance(generator := getattr(function, "__self__", None), random.Random):
        rebound = getattr(generator, name)
        for namespace in map(loaded.namespace_of, list(sys.modules.values())):
            if namespace.get(name) is function:
                namespace[name] = rebound


def _with_whole_bounds(real: Function, /, *args: Any, **kwargs: Any) -> int:
    return real(*map(_whole, args), **{name: _whole(value) for name, value in kwargs.items()})


def _whole(value: Any) -> Any:
    if not hasattr(value, "__int__"):
        return value
    if int(value) != value:
        raise ValueError(f"the bounds of a random integer must be whole numbers, not {value!r}")
    return int(value)


def _seed_by_hash(real: Function, generator: random.Random, /, a: Any, version: int = 2) -> None:
    """Python read the hash as an unsigned word, so a negative hash is a large seed."""
    real(generator, hash(a) % 2**sys.hash_info.width, version)


def _sample_of_set(
    real: Function, generator: random.Random, /, population: Any, *args: Any, **kwargs: Any
) -> list[Any]:
    items = tuple(population) if isinstance(population, Set) else population
    return real(generator, items, *args, **kwargs)

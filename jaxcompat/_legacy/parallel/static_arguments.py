"""Static arguments of `pmap` that have no hash, which were told apart by identity."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from jaxcompat._legacy.parallel.compiled import InFrontOf

Function = Callable[..., Any]


class ByIdentity:
    """Holds the value, so that no other can take its address."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByIdentity) and other.value is self.value


def _hashable(value: object) -> object:
    try:
        hash(value)
    except TypeError:
        return ByIdentity(value)
    return value


class AnyStatics(InFrontOf):
    """Hashable arguments go to the plain `pmap`, which shares its cache with others of `fun`."""

    def __init__(self, pmap: Function, fun: Function, statics: tuple[int, ...]) -> None:
        @wraps(fun)
        def unboxing(*args: Any, **kwargs: Any) -> Any:
            return fun(*(arg.value if type(arg) is ByIdentity else arg for arg in args), **kwargs)

        super().__init__(pmap(fun), fun)
        self._statics, self._unboxing = statics, pmap(unboxing)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        boxed = [_hashable(arg) if n in self._statics else arg for n, arg in enumerate(args)]
        is_boxed = any(type(arg) is ByIdentity for arg in boxed)
        return (self._unboxing if is_boxed else self._compiled)(*boxed, **kwargs)


def accept_unhashable(real: Function, fun: Function, axis_name: Any = None, **options: Any) -> Any:
    numbers = options.pop("static_broadcasted_argnums", ())
    statics = (numbers,) if isinstance(numbers, int) else tuple(numbers)
    if not statics:
        return NotImplemented
    pmap = partial(real, axis_name=axis_name, static_broadcasted_argnums=statics, **options)
    return AnyStatics(pmap, fun, statics)

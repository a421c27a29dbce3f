"""`PartitionSpec` as the tuple that it was.

The class can be neither subclassed nor replaced, since JAX's C++ code asks for exactly that class.
"""

from __future__ import annotations

from typing import Any

from jax.sharding import PartitionSpec

from jaxcompat._runtime import scope
from jaxcompat._runtime.interpreter import add_to_class
from jaxcompat._runtime.view import had_at


class _EqualToTheRealClass(type):
    def __eq__(cls, other: object) -> bool:
        return other is cls or other is PartitionSpec

    def __hash__(cls) -> int:
        return hash(PartitionSpec)

    def __instancecheck__(cls, instance: object) -> bool:
        return type(instance) is PartitionSpec

    def __call__(cls, *partitions: Any, **options: Any) -> Any:
        return PartitionSpec(*partitions, **options)


_TupleSpec = _EqualToTheRealClass(
    "PartitionSpec",
    (tuple,),
    {"__module__": "jax.sharding", "UNCONSTRAINED": PartitionSpec.UNCONSTRAINED},
)
"""What old code finds in `__class__`, which `isinstance` reads when the real class is no match."""


class _UnequalTupleSpec(tuple[Any, ...]):
    """Abstract classes see this class, which is unequal to the real one.

    They cache their answers, and would give JAX the one that they had cached for an equal class.
    """


def _apparent_class(spec: Any) -> type:
    module = scope.calling_module()
    view = scope.caller(2 if module in ("abc", "functools") else 1)
    if not had_at(view, "jax.sharding.PartitionSpec.__class__"):
        return type(spec)
    return _UnequalTupleSpec if module == "abc" else _TupleSpec


def _reduced(spec: Any, protocol: int) -> tuple[Any, ...]:
    """`pickle` refuses its usual recipe for an object whose `__class__` is another."""
    if spec.reduced or spec.unreduced:
        return object.__reduce_ex__(spec, protocol)  # type: ignore[return-value]
    return PartitionSpec, tuple(spec)


def count_as_tuple() -> None:
    add_to_class(PartitionSpec, __class__=property(_apparent_class), __reduce_ex__=_reduced)


def equal_tuples() -> None:
    plain = PartitionSpec.__eq__

    def equals(spec: Any, other: object) -> Any:
        if type(other) is tuple and not (spec.reduced or spec.unreduced):
            return tuple(spec) == other
        return plain(spec, other)

    PartitionSpec.__eq__ = equals  # type: ignore[assignment,method-assign]

"""`PartitionSpec` as the tuple that it was.

The class can be neither subclassed nor replaced, since JAX's C++ code asks for exactly that class.
"""

from __future__ import annotations

import gc
import sys
from opcode import opname
from typing import Any

from jax.sharding import PartitionSpec

from jaxcompat._catalog.releases import release
from jaxcompat._runtime import scope

_NO_LONGER_A_TUPLE = release("0.6.1")


class _TupleSpec(tuple[Any, ...]):
    """What `isinstance` is shown when the real class does not match."""

    def __new__(cls, *partitions: Any, **options: Any) -> Any:
        return PartitionSpec(*partitions, **options)


def _apparent_class(spec: Any) -> type:
    frame = sys._getframe(1)
    if frame.f_globals.get("__name__") == "abc" and frame.f_back is not None:
        frame = frame.f_back
    # Code that reads `__class__` itself, as single dispatch does, needs the truth.
    is_read = opname[frame.f_code.co_code[frame.f_lasti]] in ("LOAD_ATTR", "LOAD_METHOD")
    view = None if is_read else scope.view_of(frame)
    is_old = view is not None and view.as_of is not None and view.as_of < _NO_LONGER_A_TUPLE
    return _TupleSpec if is_old else type(spec)


def count_as_tuple() -> None:
    """Make `isinstance(spec, tuple)`, which consults `__class__`, true for old code."""
    # Assigning to `PartitionSpec.__class__` would change the metaclass, so write to the namespace.
    (namespace,) = gc.get_referents(vars(PartitionSpec))
    namespace["__class__"] = property(_apparent_class)
    PartitionSpec.__doc__ = PartitionSpec.__doc__  # Any assignment clears the attribute cache.


def equal_tuples() -> None:
    plain = PartitionSpec.__eq__

    def equals(spec: Any, other: object) -> Any:
        if type(other) is tuple and not (spec.reduced or spec.unreduced):
            return tuple(spec) == other
        return plain(spec, other)

    PartitionSpec.__eq__ = equals  # type: ignore[assignment,method-assign]

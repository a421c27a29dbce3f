"""Removed methods and attributes of JAX's objects, as functions that need no `install()`.

`methods.split(x, 2)` is the old `x.split(2)`, and `methods.device_buffer(x)` is the old
`x.device_buffer`. A receiver that is not JAX's gets its own member, so each function is safe where
the receiver's type is unknown: `methods.split("a b")` is `["a", "b"]`.
"""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import Any

__all__ = [
    "block_host_until_ready",
    "broadcast",
    "broadcast_in_dim",
    "copy_to_device",
    "cost_analysis",
    "device",
    "device_buffer",
    "device_buffers",
    "is_known_ready",
    "lru_cache",
    "old",
    "split",
    "tile",
    "to_py",
    "unsafe_raw_array",
]


def old(receiver: Any, /, as_of: str | None = None) -> Any:
    """For reading any other member as it was: `old(backend).compile(computation)`.

    That includes the names of modules that have no mirror: `old(numpy).obj2sctype`. A class can
    be called, as in `old(Var)(0, "", aval)`, and derived from.

    A member that still works, with another result, gives the old one only with `as_of`.
    """
    from jaxcompat._catalog.releases import known_release
    from jaxcompat._runtime.old_object import OldObject
    from jaxcompat._runtime.view import View

    return OldObject(receiver, View(known_release(as_of) if as_of else None))


def split(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.split(...)`. For an array, `jax.numpy.split`."""
    return _call("split", receiver, args, kwargs)


def tile(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.tile(...)`. For an array, `jax.numpy.tile`."""
    return _call("tile", receiver, args, kwargs)


def broadcast(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.broadcast(...)`. For an array, `jax.lax.broadcast`."""
    return _call("broadcast", receiver, args, kwargs)


def broadcast_in_dim(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.broadcast_in_dim(...)`. For an array, `jax.lax.broadcast_in_dim`."""
    return _call("broadcast_in_dim", receiver, args, kwargs)


def device(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.device()`. For an array, its only device; one on several raises `ValueError`."""
    return _call("device", receiver, args, kwargs)


def to_py(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.to_py()`. For an array, its values as a read-only NumPy array."""
    return _call("to_py", receiver, args, kwargs)


def copy_to_device(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.copy_to_device(device)`. For an array, `jax.device_put`."""
    return _call("copy_to_device", receiver, args, kwargs)


def block_host_until_ready(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.block_host_until_ready()`. For an array, waits for it and returns None."""
    return _call("block_host_until_ready", receiver, args, kwargs)


def is_known_ready(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.is_known_ready()`. For an array, `is_ready()`."""
    return _call("is_known_ready", receiver, args, kwargs)


def unsafe_raw_array(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.unsafe_raw_array()`. For a typed key, `jax.random.key_data`."""
    return _call("unsafe_raw_array", receiver, args, kwargs)


def device_buffer(receiver: Any, /) -> Any:
    """The attribute `receiver.device_buffer`. For an array, its only shard."""
    return _get("device_buffer", receiver)


def device_buffers(receiver: Any, /) -> Any:
    """The attribute `receiver.device_buffers`. For an array, the list of its local shards."""
    return _get("device_buffers", receiver)


def cost_analysis(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`receiver.cost_analysis()`. For a compiled function, a list that holds the one analysis."""
    costs = receiver.cost_analysis(*args, **kwargs)
    is_compiled = _is_instance(receiver, "jax.stages", "Compiled")
    return [costs] if is_compiled and isinstance(costs, dict) else costs


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    """`functools.lru_cache`, which also takes tracers and tells them apart by identity."""
    from jaxcompat._legacy import tracer_keys

    return tracer_keys.lru_cache(maxsize, typed)


def _is_instance(receiver: object, module: str, class_name: str) -> bool:
    # Nothing is JAX's until JAX has been imported.
    return module in sys.modules and isinstance(receiver, getattr(sys.modules[module], class_name))


def _array_member(name: str) -> Any:
    from jaxcompat._legacy.members import arrays

    return getattr(arrays, name)


def _call(name: str, receiver: Any, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> Any:
    if _is_instance(receiver, "jax", "Array"):
        return _array_member(name)(receiver, *args, **kwargs)
    return getattr(receiver, name)(*args, **kwargs)


def _get(name: str, receiver: Any) -> Any:
    if _is_instance(receiver, "jax", "Array"):
        return _array_member(name).fget(receiver)
    return getattr(receiver, name)

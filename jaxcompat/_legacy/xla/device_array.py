"""`DeviceArray`: an array that holds data on a device, which a tracer does not."""

from __future__ import annotations

from typing import Any

import jax
import numpy as np

from jaxcompat._jax import arrays


class _StandsForArrayImpl(type):
    """jaxlib's array class cannot be given a base class, so the base class answers for it."""

    def __instancecheck__(cls, instance: object) -> bool:
        return issubclass(type(instance), cls)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return (cls is DeviceArray and subclass is arrays.ArrayImpl) or super().__subclasscheck__(
            subclass
        )

    def __getattr__(cls, name: str) -> Any:
        # Tools that probe a class for `__origin__` and the like must not find the array's.
        if cls is not DeviceArray or (name.startswith("__") and not _is_method(name)):
            raise AttributeError(f"type object {cls.__name__!r} has no attribute {name!r}")
        return getattr(arrays.ArrayImpl, name)

    def __setattr__(cls, name: str, value: object) -> None:
        # Libraries added methods to every array by setting them on this class.
        if cls is DeviceArray:
            setattr(arrays.ArrayImpl, name, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(cls, name: str) -> None:
        if cls is DeviceArray:
            delattr(arrays.ArrayImpl, name)
        else:
            super().__delattr__(name)


def _is_method(name: str) -> bool:
    return callable(vars(arrays.ArrayImpl).get(name))


class DeviceArray(metaclass=_StandsForArrayImpl):
    """The base class of concrete JAX arrays. Unlike `jax.Array`, it excludes tracers."""


device_array_types = [arrays.ArrayImpl]


def without_tracers(alias: type) -> type:
    return DeviceArray


def type_is_device_array(x: object) -> bool:
    return type(x) is arrays.ArrayImpl


def device_array_supports_weakrefs() -> bool:
    return bool(arrays.ArrayImpl.__weakrefoffset__)


def make_device_array(aval: Any, device: Any, device_buffer: Any) -> Any:
    """An array with the buffer's data, committed to `device` if that is given."""
    if (device_buffer.shape, device_buffer.dtype) != (aval.shape, aval.dtype):
        raise ValueError(
            f"A buffer of {device_buffer.dtype}{list(device_buffer.shape)} cannot back {aval}."
        )
    return jax.device_put(device_buffer, device)


def prefetch(x: Any) -> Any:
    if isinstance(x, DeviceArray):
        arrays.ArrayImpl.copy_to_host_async(x)
    return x


def copy(self: Any) -> np.ndarray[Any, Any]:
    return np.asarray(self)


def item(self: Any) -> Any:
    return np.asarray(self).item()

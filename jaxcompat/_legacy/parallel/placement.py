"""Putting values on several devices by hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._jax import arrays as jax_arrays
from jaxcompat._jax import eras, shardings
from jaxcompat._legacy.parallel.mapped_arrays import with_pmap_layout, with_unstacked_shards
from jaxcompat._legacy.parallel.pmap_sharding import PmapSharding
from jaxcompat._legacy.parallel.spec_conversions import stacked_spec, unstacked_axes
from jaxcompat._runtime import scope


class _SpansDevices(type):
    def __instancecheck__(cls, value: Any) -> bool:
        view = scope.caller()
        if view and view.as_of and view.as_of >= eras.FIRST_WITH_ONE_ARRAY_CLASS:
            return False
        return isinstance(value, jax_arrays.ArrayImpl) and not isinstance(
            value.sharding, shardings.SingleDeviceSharding
        )


class ShardedDeviceArray(metaclass=_SpansDevices):
    """The type of arrays that are laid out over devices, for `isinstance` and annotations."""

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        return make_sharded_device_array(*args, **kwargs)


# As then, an array that did not come from `pmap` lacks the attribute.
sharding_spec = property(lambda array: array.sharding.sharding_spec)


def put_with_pmap_layout(real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """`device_put_replicated` and `device_put_sharded`, with results like the old `pmap`'s."""
    if shardings.HAS_PMAP_SHARDING:
        with shardings.pmap_shmap_merge(False):
            return real(*args, **kwargs)
    return jax.tree_util.tree_map(lambda array: with_pmap_layout(array, 0), real(*args, **kwargs))


def put_with_unstacked_shards(real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    stacked = real(*args, **kwargs)
    return jax.tree_util.tree_map(lambda array: with_unstacked_shards(array, 0), stacked)


def assemble_unstacked_shards(
    real: Callable[..., Any], shape: Any, sharding: Any, arrays: Any, **options: Any
) -> Any:
    """`make_array_from_single_device_arrays`, given pieces without `pmap`'s mapped axis."""
    if not hasattr(sharding, "sharding_spec") or not arrays or arrays[0].ndim == len(shape):
        return NotImplemented
    piece_shape = sharding.shard_shape(tuple(shape))
    if [n for n in piece_shape if n != 1] != [n for n in arrays[0].shape if n != 1]:
        return NotImplemented
    return real(shape, sharding, [piece.reshape(piece_shape) for piece in arrays], **options)


def make_sharded_device_array(
    aval: Any, sharding_spec: Any, device_buffers: Sequence[Any], indices: Any = None
) -> jax.Array:
    """`indices` only ever saved working them out from the spec."""
    spec = sharding_spec or stacked_spec(len(aval.shape), 0, aval.shape[0])
    axes = unstacked_axes(spec)
    devices = [device for piece in device_buffers for device in piece.devices()]
    pieces = [jnp.expand_dims(piece, axes) for piece in device_buffers]
    pieces = device_put(pieces, devices)
    sharding: Any = PmapSharding(devices, spec)
    array = jax.make_array_from_single_device_arrays(aval.shape, sharding, pieces)
    return with_unstacked_shards(array, *axes)


def device_put(x: Any, devices: Sequence[Any], replicate: bool = False) -> list[jax.Array]:
    values = [x] * len(devices) if replicate else x
    return [jax.device_put(value, device) for value, device in zip(values, devices, strict=True)]


def replicate(
    val: Any,
    axis_size: int,
    nrep: int,
    devices: Sequence[Any] | None = None,
    backend: str | None = None,
    in_axis: int | None = 0,
) -> jax.Array:
    available = jax.local_devices(backend=backend) if devices is None else list(devices)
    if nrep > len(available):
        raise ValueError(f"cannot make {nrep} replicas on {len(available)} devices")
    if in_axis not in (0, None):
        raise NotImplementedError("jaxcompat's `replicate` adds only a leading axis, or none")
    value = jnp.asarray(val)
    shape = value.shape if in_axis is None else (axis_size, *value.shape)
    spec = stacked_spec(len(shape), in_axis, axis_size)
    copies = device_put(value, available[:axis_size], replicate=True)
    return make_sharded_device_array(jax.ShapeDtypeStruct(shape, value.dtype), spec, copies)


def shard_args(real: Callable[..., Any], *args: Any, **options: Any) -> Any:
    """`shard_args` took `(devices, indices, ..., values)`.

    From 0.4.24 on it took `(shardings, ..., values)`.
    """
    if options or len(args) < 2 or not len(args[0]) or isinstance(args[-1], bool):
        return NotImplemented
    places, *between, values = args
    if not isinstance(places[0], jax.Device):
        asks_for_more = any(each is not None for settings in between for each in settings)
        return NotImplemented if asks_for_more else list(map(_placed, values, places))
    if len(between) == 2 and isinstance(between[1], Sequence):
        return list(map(_placed, values, between[1]))
    pieces = ([x[index] for index in each] for x, each in zip(values, between[0], strict=True))
    return [device_put(each, places) for each in pieces]


def _placed(value: Any, sharding: Any) -> jax.Array:
    array = jax.device_put(value, sharding)
    spec = getattr(sharding, "sharding_spec", None)
    return array if spec is None else with_unstacked_shards(array, *unstacked_axes(spec))

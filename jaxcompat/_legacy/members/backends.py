"""Methods that backends, devices and their executables have lost."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax

from jaxcompat._jax import jaxlib

Function = Callable[..., Any]


def get_default_device_assignment(
    backend: Any, num_replicas: int, num_partitions: int | None = None
) -> list[Any]:
    """Without `num_partitions` the list is flat. With it, each replica has a list."""
    width = 1 if num_partitions is None else num_partitions
    devices = backend.devices()[: num_replicas * width]
    if len(devices) < num_replicas * width:
        raise ValueError(f"{num_replicas * width} devices are needed, and there are {len(devices)}")
    if num_partitions is None:
        return devices
    return [devices[replica::num_replicas] for replica in range(num_replicas)]


def buffer_from_pyval(
    backend: Any,
    argument: Any,
    device: Any = None,
    force_copy: bool = False,
    host_buffer_semantics: Any = None,
) -> jax.Array:
    array = jax.device_put(argument, device or backend.local_devices()[0])
    return array.copy() if force_copy else array


def live_buffers_of_device(real: Function, device: Any) -> list[jax.Array]:
    shards = (shard for array in device.client.live_arrays() for shard in array.addressable_shards)
    return list({id(s.data): s.data for s in shards if s.device == device}.values())


def named_for_runtime(real: Function, device: Any) -> Any:
    return f"TFRT_CPU_{device.id}" if device.platform == "cpu" else NotImplemented


def _gathered(buffers: Any) -> jax.Array:
    """An executable only looks at the shards of an argument, and not at how they fit together."""
    if isinstance(buffers, jax.Array):
        return buffers
    mesh = jax.sharding.Mesh([device for each in buffers for device in each.devices()], "devices")
    everywhere = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec())
    return jax.make_array_from_single_device_arrays(buffers[0].shape, everywhere, list(buffers))


def execute_sharded_on_local_devices(executable: Any, arguments: Sequence[Any]) -> Any:
    results = executable.execute_sharded(list(map(_gathered, arguments)))
    return results.disassemble_into_single_device_arrays()


def xla_shape(array: jax.Array) -> Any:
    minor_to_major = tuple(reversed(range(array.ndim)))
    return jaxlib.Shape.array_shape(array.dtype, array.shape, minor_to_major)


lazy_expr = property(lambda array: None)

"""Meshes, shardings and `pmap`."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from types import ModuleType
from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PRIVATE = "jax._src.sharding_impls.*"

HAS_PARTLY_MANUAL_SHARD_MAP = at_least("0.4.15")
HAS_AXIS_TYPES = at_least("0.5.3")
PARSES_TO_PARTITION_SPEC = at_least("0.5.3")
HAS_PVARY = at_least("0.6.0")
HAS_SET_MESH = at_least("0.7.1")
PMAP_IS_SHARD_MAP = at_least("0.8.0")
HAS_PMAP_SHARDING = not at_least("0.10.0")
"""If true, JAX has the original `pmap` and its axes of replicas, at least behind a flag."""
CANNOT_TRANSPOSE_PMAP = HAS_PMAP_SHARDING and at_least("0.9.2")
PMAP_MODULE = "jax._src.pmap"

AxisEnv: type[Any] = borrow(_PRIVATE)
ReplicaAxisContext: type[Any] = borrow(_PRIVATE)
SPMDAxisContext: type[Any] = borrow("jax.interpreters.mlir.*", _PRIVATE)
SingleDeviceSharding: type[Any] = borrow(_PRIVATE)
UnspecifiedValue: type[Any] = borrow(_PRIVATE)
parse_flatten_op_sharding: Callable[..., list[Any]] = borrow(_PRIVATE)
physical_sharding: Function = borrow(_PRIVATE)
use_mesh: Callable[..., AbstractContextManager[Any]] = borrow(_PRIVATE)
AbstractMesh: type[Any] = borrow("jax.sharding.*", "jax._src.mesh.*")
empty_concrete_mesh: Any = borrow("jax._src.mesh.*")
get_concrete_mesh: Function = borrow("jax._src.mesh.*")
thread_resources: Any = borrow("jax._src.mesh.*")
global_state: Any = borrow("jax._src.distributed.*")
pjit: Function = borrow("jax._src.pjit.*")
pmap_shmap_merge: Callable[[bool], AbstractContextManager[None]] = borrow("jax._src.config.*")
sharding_specs: ModuleType = borrow("jax._src.*")
UNSPECIFIED: Any = borrow("jax._src.sharding_impls.*")

defer(globals())

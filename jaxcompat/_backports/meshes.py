"""Meshes and `shard_map` as they are spelled today. Every axis of these meshes is automatic."""

from __future__ import annotations

import enum
import math
from collections.abc import Callable, Hashable, Sequence
from contextlib import ExitStack
from functools import partial, wraps
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental import mesh_utils
from jax.sharding import Mesh, NamedSharding, PartitionSpec, SingleDeviceSharding
from jax.tree_util import tree_leaves, tree_map

from jaxcompat._backports._modern import modern
from jaxcompat._backports._shared import needs_jax
from jaxcompat._jax import core, shardings

Function = Callable[..., Any]


class AxisType(enum.Enum):
    Auto = enum.auto()
    Explicit = enum.auto()
    Manual = enum.auto()


def make_mesh(
    axis_shapes: Sequence[int], axis_names: Sequence[str], *, devices: Any = None
) -> Mesh:
    count = math.prod(axis_shapes)
    chosen = list(jax.devices() if devices is None else devices)[:count]
    return Mesh(mesh_utils.create_device_mesh(axis_shapes, chosen), tuple(axis_names))


def make_mesh_with_types(
    real: Function, axis_shapes: Any, axis_names: Any, axis_types: Any = None, **kwargs: Any
) -> Any:
    if axis_types is None or all(kind.name == "Auto" for kind in axis_types):
        return real(axis_shapes, axis_names, **kwargs)
    if isinstance(axis_types[0], AxisType):
        raise needs_jax("A mesh with explicit or manual axes", "0.5.3")
    return real(axis_shapes, axis_names, axis_types=axis_types, **kwargs)


class set_mesh:
    """Sets the mesh at once. As a context manager, it puts the one before back at the end."""

    def __init__(self, mesh: Mesh) -> None:
        self._mesh, self._undo = mesh, ExitStack()
        _in_force.add(self)
        self._undo.enter_context(mesh)
        # Sharding in types reads the mesh from another place than `with mesh:` writes to.
        if shardings.HAS_AXIS_TYPES and any(kind.name != "Auto" for kind in mesh.axis_types):
            self._undo.enter_context(shardings.use_mesh(mesh))

    def __enter__(self) -> Mesh:
        return self._mesh

    def __exit__(self, *error: Any) -> None:
        _in_force.discard(self)
        self._undo.__exit__(*error)


# A context that is collected exits, which would undo a bare `set_mesh(mesh)`.
_in_force: set[set_mesh] = set()


def as_set_mesh(_: object) -> type:
    return set_mesh


def get_mesh() -> Mesh:
    if shardings.HAS_SET_MESH:
        return shardings.get_concrete_mesh()  # type: ignore[no-any-return]
    return shardings.thread_resources.env.physical_mesh  # type: ignore[no-any-return]


def _on_current_mesh(shardings: Any) -> Any:
    def named(sharding: Any) -> Any:
        if not _is_spec(sharding):
            return sharding
        if get_mesh().empty:
            raise ValueError(f"{sharding} needs a mesh: call set_mesh first")
        return NamedSharding(get_mesh(), sharding)

    return tree_map(named, shardings, is_leaf=_is_spec)


def _is_spec(value: object) -> bool:
    return isinstance(value, PartitionSpec)


def _has_spec(tree: Any) -> bool:
    return any(map(_is_spec, tree_leaves(tree, is_leaf=_is_spec)))


def device_put_with_specs(real: Function, x: Any, device: Any = None, **kwargs: Any) -> Any:
    return real(x, _on_current_mesh(device), **kwargs) if _has_spec(device) else NotImplemented


def jit_with_specs(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """`pjit` is `jit` that reads partition specs on the mesh of a `with` block."""
    if not _has_spec([kwargs.get("in_shardings"), kwargs.get("out_shardings")]):
        return NotImplemented
    return shardings.pjit(*args, **kwargs)


def shard_map(
    f: Function | None = None,
    /,
    *,
    out_specs: Any,
    in_specs: Any,
    mesh: Mesh | None = None,
    axis_names: Any = frozenset(),
    check_vma: bool = True,
) -> Any:
    specs = {"in_specs": in_specs, "out_specs": out_specs}
    if f is None:
        return partial(shard_map, **specs, mesh=mesh, axis_names=axis_names, check_vma=check_vma)

    @wraps(f)
    def mapped(*args: Any) -> Any:
        on = get_mesh() if mesh is None else mesh
        if on.empty:
            raise ValueError("shard_map needs a mesh: pass one, or call set_mesh first")
        automatic = frozenset(on.axis_names) - frozenset(axis_names or on.axis_names)
        if automatic and not shardings.HAS_PARTLY_MANUAL_SHARD_MAP:
            raise needs_jax("shard_map over some of a mesh's axes", "0.4.15")
        options = {"auto": automatic} if automatic else {}
        older = modern("jax.experimental.shard_map.shard_map")
        return older(f, on, **specs, check_rep=check_vma, **options)(*args)

    return mapped


def shard_map_on_current_mesh(real: Function, f: Function | None = None, /, **kwargs: Any) -> Any:
    """JAX's own does not look where the backport of `set_mesh` keeps the mesh."""
    if kwargs.get("mesh") is not None:
        return NotImplemented
    if f is None:
        return partial(shard_map_on_current_mesh, real, **kwargs)

    @wraps(f)
    def mapped(*args: Any) -> Any:
        return real(f, **{**kwargs, "mesh": None if get_mesh().empty else get_mesh()})(*args)

    return mapped


def axis_size(axis_name: Hashable) -> int:
    return lax.psum(1, axis_name)  # type: ignore[no-any-return]


def pcast(x: Any, axis_name: Any, *, to: str) -> Any:
    if to != "varying":
        raise needs_jax(f"pcast(to={to!r})", "0.8.2")
    if shardings.HAS_PVARY:
        return core.pvary(x, axis_name)
    # Whatever depends on the device's index counts as varying.
    everywhere = lax.axis_index(axis_name) >= 0
    return tree_map(lambda leaf: jnp.where(everywhere, leaf, leaf), x)


def is_single_device_sharding(sharding: object) -> bool:
    return isinstance(sharding, SingleDeviceSharding)

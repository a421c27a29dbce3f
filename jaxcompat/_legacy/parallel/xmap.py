"""`xmap`: a `vmap` for each named axis, compiled, with mesh resources as sharding constraints."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from math import prod
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from jax.tree_util import tree_flatten, tree_leaves, tree_map, tree_unflatten

from jaxcompat._jax import api_util, core, shardings
from jaxcompat._legacy.parallel.named_axes import NamedAxes, parse_axes

_Resources = Mapping[Hashable, tuple[Any, ...]]


@dataclass(frozen=True)
class SerialLoop:
    """A resource that works through an axis in `length` steps. Here, all steps run at once."""

    length: int


class _Loops(threading.local):
    lengths: Mapping[Hashable, int] = {}


_loops = _Loops()


@contextmanager
def serial_loop(name: Hashable, length: int) -> Iterator[None]:
    outer = _loops.lengths
    if name in outer or name in shardings.thread_resources.env.physical_mesh.shape:
        raise ValueError(f"there already is a resource called {name!r}")
    _loops.lengths = {**outer, name: length}
    try:
        yield
    finally:
        _loops.lengths = outer


def _resources(axis_resources: Mapping[Hashable, Any] | None) -> _Resources:
    resources = {
        name: given if isinstance(given, tuple) else (given,)
        for name, given in dict(axis_resources or {}).items()
    }
    for name, given in resources.items():
        named = [resource for resource in given if not isinstance(resource, SerialLoop)]
        if len(set(named)) != len(named):
            raise ValueError(f"xmap axis {name!r} needs distinct resources, not {given}")
    return resources


def _check_resources(resources: _Resources, sizes: Mapping[Hashable, int], mesh: Mesh) -> None:
    counts = {**mesh.shape, **_loops.lengths}
    for name, given in resources.items():
        missing = [r for r in given if not isinstance(r, SerialLoop) and r not in counts]
        if missing:
            raise ValueError(f"xmap's resources {missing} are in no enclosing mesh or serial_loop")
        count = prod(r.length if isinstance(r, SerialLoop) else counts[r] for r in given)
        if sizes[name] % count:
            raise ValueError(
                f"Size of axis {name} ({sizes[name]}) is not divisible by the {count} parts that "
                f"its resources {given} make"
            )


def _sizes(
    leaves: Sequence[Any], layouts: Sequence[NamedAxes], given: Mapping[Hashable, int]
) -> dict[Hashable, int]:
    sizes = dict(given)
    for leaf, layout in zip(leaves, layouts, strict=True):
        shape = np.shape(leaf)
        layout.check_rank(len(shape), "in_axes")
        for name, position in layout.positions.items():
            if sizes.setdefault(name, shape[position]) != shape[position]:
                raise ValueError(
                    f"xmap axis {name!r} has size {sizes[name]}, but an argument of shape {shape} "
                    f"gives it size {shape[position]}"
                )
    return sizes


def _placed(value: Any, layout: NamedAxes, resources: _Resources, mesh: Mesh) -> Any:
    partitions: list[Any] = [None] * jnp.ndim(value)
    for name, position in layout.positions.items():
        partitions[position] = tuple(r for r in resources.get(name, ()) if r in mesh.shape) or None
    if not any(partitions):
        return value
    return jax.lax.with_sharding_constraint(value, NamedSharding(mesh, PartitionSpec(*partitions)))


def _vectorized(
    fun: Callable[..., Any], name: Hashable, size: int, in_layouts: list[NamedAxes]
) -> Callable[..., Any]:
    """`fun` gives its results in groups, by the names that each must still be mapped over."""
    in_axes = tuple(0 if name in layout.positions else None for layout in in_layouts)

    def split(*leaves: Any) -> tuple[dict[Any, Any], dict[Any, Any]]:
        results = fun(*leaves).items()
        mapped = {key: value for key, value in results if name in key.layout.positions}
        return mapped, {key: value for key, value in results if key not in mapped}

    def over_name(*leaves: Any) -> dict[Any, Any]:
        try:
            mapped, same = jax.vmap(split, in_axes, (0, None), name, size)(*leaves)
        except ValueError as error:
            if "out_axes" not in str(error):
                raise
            raise TypeError(
                f"An xmap result is mapped along axis {name!r}, which its out_axes leave out"
            ) from error
        return mapped | same

    return over_name


@dataclass(frozen=True, order=True)
class _Result:
    number: int
    layout: NamedAxes


def xmap(
    fun: Callable[..., Any],
    in_axes: Any,
    out_axes: Any,
    *,
    axis_sizes: Mapping[Hashable, int] | None = None,
    axis_resources: Mapping[Hashable, Any] | None = None,
    donate_argnums: int | Sequence[int] = (),
    backend: str | None = None,
) -> Callable[..., Any]:
    """Run `fun` with the axes that `in_axes` names hidden, and put them back as in `out_axes`."""
    if isinstance(out_axes, tuple) and not out_axes:
        raise ValueError("a function under xmap must return something")
    ins, outs = parse_axes(in_axes, "in_axes"), parse_axes(out_axes, "out_axes")
    ins = tuple(ins) if isinstance(ins, list) else ins
    resources, given_sizes = _resources(axis_resources), dict(axis_sizes or {})
    names = list(dict.fromkeys([*_names_in(ins), *given_sizes]))
    for source, used in (("out_axes", _names_in(outs)), ("axis_resources", resources)):
        if unknown := [name for name in used if name not in names]:
            raise ValueError(f"xmap's {source} has {unknown}, which in_axes and axis_sizes lack")

    def run(mesh: Mesh, *args: Any) -> Any:
        leaves, structure = tree_flatten(args)
        layouts = api_util.flatten_axes("xmap in_axes", structure, ins)
        sizes = _sizes(leaves, layouts, given_sizes)
        if unsized := [name for name in names if name not in sizes]:
            raise ValueError(f"no argument gives the size of {unsized}; pass xmap `axis_sizes`")
        _check_resources(resources, sizes, mesh)
        out_structures: list[Any] = []

        def body(*leaves: Any) -> dict[_Result, Any]:
            results, out_structure = tree_flatten(fun(*tree_unflatten(structure, leaves)))
            out_structures.append(out_structure)
            out_layouts = api_util.flatten_axes("xmap out_axes", out_structure, outs)
            return dict(zip(map(_Result, range(len(results)), out_layouts), results, strict=True))

        mapped: Callable[..., Any] = body
        for name in reversed(names):
            mapped = _vectorized(mapped, name, sizes[name], layouts)
        results = mapped(
            *(
                layout.to_front(_placed(leaf, layout, resources, mesh), names)
                for leaf, layout in zip(leaves, layouts, strict=True)
            )
        )
        return out_structures[-1].unflatten(
            _placed(key.layout.from_front(results[key], names), key.layout, resources, mesh)
            for key in sorted(results)
        )

    donated = [number + 1 for number in tree_leaves(donate_argnums)]
    compiled = jax.jit(run, static_argnums=0, donate_argnums=donated)

    def placed_arguments(args: tuple[Any, ...]) -> tuple[Any, ...]:
        mesh = shardings.thread_resources.env.physical_mesh
        if backend is not None and not resources and core.trace_state_clean():
            args = jax.device_put(args, jax.local_devices(backend=backend)[0])
        return mesh, *args

    @wraps(fun)
    def xmapped(*args: Any) -> Any:
        return compiled(*placed_arguments(args))

    xmapped.lower = lambda *args: jax.jit(xmapped).lower(*args)  # type: ignore[attr-defined]
    return xmapped


def _names_in(layouts: Any) -> list[Hashable]:
    return [name for layout in tree_leaves(layouts) for name in layout.positions]


def soft_pmap(
    fun: Callable[..., Any], axis_name: Hashable | None = None, in_axes: Any = 0
) -> Callable[..., Any]:
    """A `pmap` whose axis may be any multiple of the number of devices."""
    if any(axis != 0 for axis in tree_leaves(in_axes)):
        raise ValueError(f"soft_pmap maps only leading axes, so in_axes cannot be {in_axes}")
    name = object() if axis_name is None else axis_name
    layouts = tree_map(
        lambda axis: {} if axis is None else {0: name}, in_axes, is_leaf=lambda axis: axis is None
    )
    mapped = xmap(fun, layouts, {0: name}, axis_resources={name: "devices"})

    @wraps(fun)
    def on_all_devices(*args: Any) -> Any:
        with Mesh(np.array(jax.local_devices()), ("devices",)):
            return mapped(*args)

    return on_all_devices

"""`jax.interpreters.batching` before its functions took an `AxisData`."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._jax import batching, core
from jaxcompat._jax import linear_util as lu
from jaxcompat._legacy.tracing.linear_util import transformation, transformation_with_aux, wrap_init
from jaxcompat._legacy.tracing.traces import BatchMain

Function = Callable[..., Any]

not_mapped = None


def make_axis_data(name: Any, size: Any, spmd_name: Any = None, mesh_axis: Any = None) -> Any:
    mesh_axes = [mesh_axis] if batching.AXIS_DATA_HAS_MESH_AXIS else []
    return batching.AxisData(
        core.no_axis_name if name is None else name, size, spmd_name, *mesh_axes
    )


def axis_data_of(args: Sequence[Any], dims: Sequence[int | None]) -> Any:
    """The axis along which a rule's arguments are batched."""
    sizes = (arg.shape[dim] for arg, dim in zip(args, dims, strict=True) if dim is not None)
    return make_axis_data(None, next(sizes, None))


def _is_sequence(value: object) -> bool:
    return isinstance(value, tuple | list)


def _inserting_axis_data(position: int) -> Function:
    """A handler for a rule whose `(args, dims)` now come after an `AxisData`."""

    def handler(real: Function, /, *args: Any, **params: Any) -> Any:
        if not _is_sequence(args[position]):
            return NotImplemented
        axis_data = axis_data_of(*args[position : position + 2])
        return real(*args[:position], axis_data, *args[position:], **params)

    return handler


rule_without_axis_data = _inserting_axis_data(1)
reducer_without_axis_data = _inserting_axis_data(2)


def reducer_without_identity(real: Function, prim: Any, /, *args: Any, **params: Any) -> Any:
    return real(prim, None, *args, **params) if _is_sequence(args[0]) else NotImplemented


def reducer_with_identity(
    real: Function, prim: Any, ident: Any, /, *args: Any, **params: Any
) -> Any:
    return NotImplemented if isinstance(ident, batching.AxisData) else real(prim, *args, **params)


def defreducer_without_identity(real: Function, prim: Any, *args: Any, **kwargs: Any) -> Any:
    return NotImplemented if args or kwargs else real(prim, None)


def defreducer_with_identity(real: Function, prim: Any, *args: Any, **kwargs: Any) -> Any:
    return real(prim) if args or kwargs else NotImplemented


def _count_before_flag(args: Sequence[Any]) -> int:
    """How many arguments of `matchaxis` there are before a positional `sum_match`."""
    return len(args) - isinstance(args[-1], bool)


def matchaxis_without_name(real: Function, *args: Any, **kwargs: Any) -> Any:
    return real(None, *args, **kwargs) if _count_before_flag(args) == 4 else NotImplemented


def matchaxis_without_mesh_axis(real: Function, *args: Any, **kwargs: Any) -> Any:
    return (
        real(*args[:2], None, *args[2:], **kwargs)
        if _count_before_flag(args) == 5
        else NotImplemented
    )


def matchaxis_without_axis_data(
    real: Function, axis_name: Any, sz: Any, mesh_axis: Any, *args: Any, **kwargs: Any
) -> Any:
    return real(make_axis_data(axis_name, sz, None, mesh_axis), *args, **kwargs)


def _jaxpr_batcher(*names: str) -> Function:
    """A handler for `f(closed_jaxpr, axis_size, *names, axis_name, spmd_axis_name, main_type)`."""

    def handler(real: Function, closed_jaxpr: Any, *args: Any, **kwargs: Any) -> Any:
        if "axis_data" in kwargs or (args and isinstance(args[0], batching.AxisData)):
            return NotImplemented
        given = dict(zip(("axis_size", *names, "axis_name", "spmd_axis_name"), args, strict=False))
        given |= kwargs
        spmd_name = given.get("spmd_axis_name")
        # Before there was such a name, a trace's class came in its place.
        spmd_name = None if isinstance(spmd_name, type) else spmd_name
        axis_data = make_axis_data(given.get("axis_name"), given["axis_size"], spmd_name)
        return real(closed_jaxpr, axis_data, *(given[name] for name in names))

    return handler


batch_jaxpr_by_size = _jaxpr_batcher("in_batched", "instantiate")
batch_jaxpr2_by_size = _jaxpr_batcher("in_axes")
batch_jaxpr_axes_by_size = _jaxpr_batcher("in_axes", "out_axes_dest")


def batch_by_size(real: Function, fun: Any, *args: Any, **kwargs: Any) -> Any:
    if "axis_data" in kwargs or (args and isinstance(args[0], batching.AxisData)):
        return NotImplemented
    return _batch(real, fun, *args, **kwargs)


def _batch(
    real: Function,
    fun: Any,
    axis_name: Any,
    axis_size: int | None,
    in_dims: Any,
    out_dim_dests: Any,
    main_type: Any = None,
    spmd_axis_name: Any = None,
) -> Any:
    if main_type not in (None, batching.BatchTrace):
        raise NotImplementedError(f"JAX can no longer batch with the trace {main_type.__name__}.")

    def batched(*args: Any) -> Any:
        dims = in_dims() if callable(in_dims) else in_dims
        size = axis_data_of(args, dims).size if axis_size is None else axis_size
        axis_data = make_axis_data(axis_name, size, spmd_axis_name)
        return real(fun, axis_data, dims, out_dim_dests).call_wrapped(*args)

    return wrap_init(batched)


def subtrace_under_a_main(real: Function, fun: Any, *static: Any) -> Any:
    """The main may also come with the call, from a transformation that is applied later."""
    if static and not isinstance(static[0], BatchMain):
        return NotImplemented
    batched, out_dims = real(fun)
    return transformation(_main_as_tag)(batched, *static), out_dims


def _main_as_tag(main: Any, *args: Any) -> Generator[Any, Any, None]:
    if isinstance(main, BatchMain):
        dims, values = args[0]() if callable(args[0]) else args[0], args[1:]
        name, spmd_name = main.payload.get("axis_name"), main.payload.get("spmd_axis_name")
        axis_data = make_axis_data(name, axis_data_of(values, dims).size, spmd_name)
        main, args = core.TraceTag(), (axis_data, dims, *values)
    yield (yield (main, *args), {})


def batch_without_out_dims(real: Function, *args: Any, **kwargs: Any) -> Any:
    """The batched function now also returns where each result was batched."""
    batched = real(*args, **kwargs)
    return wrap_init(lambda *values: batched.call_wrapped(*values)[0])


def batch_of_wrapped(real: Function, fun: Any, *args: Any, **kwargs: Any) -> Any:
    """From 0.12.2 it takes and gives plain functions."""
    if not isinstance(fun, lu.WrappedFun):
        return NotImplemented
    return wrap_init(real(fun.call_wrapped, *args, **kwargs))


def vtile(
    f_flat: Any,
    in_axes_flat: Sequence[int | None],
    out_axes_flat: Sequence[int | None],
    tile_size: int | None,
    axis_name: Any,
    main_type: Any = None,
) -> Any:
    """Split axes into `tile_size` tiles, map over the tiles, and join those of the results."""

    def tiled(*args: Any) -> list[Any]:
        count = tile_size or axis_data_of(args, in_axes_flat).size
        tiles = [
            x if axis is None else x.reshape(*x.shape[:axis], count, -1, *x.shape[axis + 1 :])
            for x, axis in zip(args, in_axes_flat, strict=True)
        ]
        axes = tuple(in_axes_flat), tuple(out_axes_flat)
        mapped = jax.vmap(lambda *xs: tuple(f_flat.call_wrapped(*xs)), *axes, axis_name, count)
        return [
            y if axis is None else jax.lax.collapse(y, axis, axis + 2)
            for y, axis in zip(mapped(*tiles), out_axes_flat, strict=True)
        ]

    return wrap_init(tiled)


@transformation_with_aux
def flatten_fun_for_vmap(in_tree: Any, *leaves: Any) -> Generator[Any, Any, None]:
    results = yield in_tree.unflatten(leaves)
    yield jax.tree_util.tree_flatten(results, is_leaf=batching.is_vmappable)


def add_batched(batched_args: Sequence[Any], batch_dims: Sequence[int | None]) -> tuple[Any, int]:
    size = axis_data_of(batched_args, batch_dims).size
    x, y = (
        batching.bdim_at_front(*pair, size) for pair in zip(batched_args, batch_dims, strict=True)
    )
    axis = next(dim for dim in reversed(batch_dims) if dim is not None)
    return jnp.moveaxis(x + y, 0, axis), axis


def zeros_like_batched(batched_args: Sequence[Any], batch_dims: Sequence[Any]) -> tuple[Any, Any]:
    return jnp.zeros_like(batched_args[0]), batch_dims[0]

"""Arrays that came from the old `pmap`, and what set them apart from other arrays.

Indexing one took a row from the device that held it, and its shards lacked the mapped axis.
JAX's arrays cannot be subclassed, so such an array carries a mark. The first mark puts hooks on
the array class, and they pass every unmarked array straight on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, wraps
from typing import Any, NamedTuple

import jax
import numpy as np

from jaxcompat._jax import arrays, core, shardings
from jaxcompat._legacy.parallel.pmap_sharding import as_pmap_sharding
from jaxcompat._runtime import scope

_LOCAL_ROWS = "_jaxcompat_local_rows"
_HIDDEN_AXES = "_jaxcompat_hidden_axes"


class UnstackedShard(NamedTuple):
    device: Any
    index: tuple[int | slice, ...]  # type: ignore[assignment]
    replica_id: int
    data: jax.Array


def _is_unit_in_shards(array: Any, axis: int | None) -> bool:
    if axis is None or isinstance(array.sharding, shardings.SingleDeviceSharding):
        return False
    piece_shape = array.sharding.shard_shape(array.shape)
    return len(piece_shape) == array.ndim and piece_shape[axis] == 1


def _has_piece_per_index(array: Any, axis: int | None) -> bool:
    is_named = isinstance(array.sharding, jax.sharding.NamedSharding)
    return is_named and (axis is None or _is_unit_in_shards(array, axis))


def with_pmap_layout(array: Any, axis: int | None) -> Any:
    """A result of today's `pmap`, with a `PmapSharding` and rows that stay on their devices."""
    # Tests replace `pmap` with `vmap`, whose results are not laid out over devices.
    if not isinstance(array, arrays.ArrayImpl) or not _has_piece_per_index(array, axis):
        return array
    sharding = as_pmap_sharding(array.sharding, array.ndim, axis)
    marked = array._rewrap_with_aval_and_sharding(array.aval, sharding)
    vars(marked).update(vars(array))
    if axis == 0:
        _hook("__getitem__", _item_hook)
        _hook("__iter__", _iteration_hook)
        vars(marked)[_LOCAL_ROWS] = True
    return marked


def with_unstacked_shards(array: Any, *axes: int | None) -> Any:
    """Leave `axes`, which have size 1 on each device, out of the array's shards."""
    if (
        isinstance(array, arrays.ArrayImpl)
        and axes
        and all(_is_unit_in_shards(array, a) for a in axes)
    ):
        _hook("addressable_data", _data_hook)
        _hook("addressable_shards", _shards_hook)
        _hook("global_shards", _shards_hook)
        _hook("_arrays", _pieces_hook)
        vars(array)[_HIDDEN_AXES] = axes
    return array


def _asked_by_jax() -> bool:
    """Whether the caller of a hook is JAX itself, which must always see today's array."""
    return scope.calling_module(2).startswith(("jax.", __name__))


def _squeezed(piece: Any, axes: tuple[int, ...]) -> Any:
    with jax.ensure_compile_time_eval():
        return jax.lax.squeeze(piece, axes)


def _row(array: Any, number: int) -> Any:
    row = _squeezed(array._arrays[number], (0,))
    return arrays.ArrayImpl(row.aval, row.sharding, [row], committed=False, _skip_checks=True)


def _is_integer(index: object) -> bool:
    return isinstance(index, int | np.integer) and not isinstance(index, bool)


def _starts_with_row(index: tuple[Any, ...], rows: int) -> bool:
    is_basic = all(_is_integer(each) or isinstance(each, slice) or each is ... for each in index)
    return bool(index) and is_basic and _is_integer(index[0]) and -rows <= index[0] < rows


def _unstacked(shard: Any, axes: tuple[int, ...]) -> UnstackedShard:
    index = [part.start or 0 if axis in axes else part for axis, part in enumerate(shard.index)]
    return UnstackedShard(shard.device, tuple(index), shard.replica_id, _squeezed(shard.data, axes))


def _item_hook(plain: Any) -> Any:
    @wraps(plain)
    def item(array: Any, index: Any) -> Any:
        if hasattr(array, _LOCAL_ROWS) and core.trace_state_clean() and not _asked_by_jax():
            parts = index if isinstance(index, tuple) else (index,)
            if _starts_with_row(parts, len(array)) and not array.is_deleted():
                row = _row(array, parts[0])
                return row[parts[1:]] if parts[1:] else row
        return plain(array, index)

    return item


def _iteration_hook(plain: Any) -> Any:
    @wraps(plain)
    def rows(array: Any) -> Iterator[Any]:
        if hasattr(array, _LOCAL_ROWS) and not array.is_deleted() and not _asked_by_jax():
            return (_row(array, number) for number in range(len(array)))
        return plain(array)

    return rows


def _data_hook(plain: Any) -> Any:
    @wraps(plain)
    def data(array: Any, index: int) -> Any:
        piece = plain(array, index)
        axes = getattr(array, _HIDDEN_AXES, None)
        return piece if axes is None or _asked_by_jax() else _squeezed(piece, axes)

    return data


def _shards_hook(plain: Any) -> Any:
    def shards(array: Any) -> Any:
        found = plain.__get__(array, arrays.ArrayImpl)
        axes = getattr(array, _HIDDEN_AXES, None)
        return found if axes is None or _asked_by_jax() else [_unstacked(s, axes) for s in found]

    return property(shards, doc=plain.__doc__)


def _pieces_hook(plain: Any) -> Any:
    def pieces(array: Any) -> Any:
        found, axes = plain.fget(array), getattr(array, _HIDDEN_AXES, None)
        if axes is None or found is None or _asked_by_jax():
            return found
        return [_squeezed(piece, axes) for piece in found]

    return property(pieces, plain.fset)


@cache
def _hook(name: str, around: Callable[[Any], Any]) -> None:
    member = vars(arrays.ArrayImpl)[name]
    if hasattr(member, "original"):
        # `install()` has wrapped this member, and its wrapper must see who is calling.
        member.stand_before(around(member.original))
    else:
        setattr(arrays.ArrayImpl, name, around(member))

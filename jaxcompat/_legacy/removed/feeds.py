"""Infeed and outfeed, as queues on the host that ordered callbacks read and write."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from queue import Queue
from typing import Any

import jax
import numpy as np
from jax.experimental import io_callback
from jax.tree_util import tree_flatten, tree_leaves, tree_map, tree_unflatten

from jaxcompat._jax import core, mlir

_incoming: Queue[list[np.ndarray]] = Queue()
_outgoing: Queue[Any] = Queue()


def _require_first(device: Any) -> None:
    """A callback is not told which device calls it, so there is one pair of queues."""
    if device != jax.local_devices()[0]:
        raise NotImplementedError(f"jaxcompat feeds only the first device, not {device}")


def transfer_to_infeed(device: Any, literal: Any) -> None:
    _require_first(device)
    _incoming.put([np.array(leaf) for leaf in tree_leaves(literal)])


def transfer_from_outfeed(device: Any, shape: Any) -> Any:
    _require_first(device)
    leaves = _outgoing.get()
    return tuple(leaves) if shape.is_tuple() else leaves[0]


def _read(token: Any, *, shapes: Sequence[Any], partitions: Any = None) -> list[Any]:
    types = [jax.ShapeDtypeStruct(each.shape, each.dtype) for each in shapes]
    return [*io_callback(_incoming.get, types, ordered=True), token]


def _write(token: Any, *values: Any, partitions: Any = None) -> Any:
    io_callback(
        lambda leaves: _outgoing.put(tree_map(np.array, leaves)), None, values, ordered=True
    )
    return token


@cache
def _effects() -> Any:
    return jax.make_jaxpr(lambda: _write(None))().effects


def _primitive(name: str, impl: Callable[..., Any], types: Callable[..., Any]) -> Any:
    primitive = core.Primitive(name)
    primitive.multiple_results = impl is _read
    primitive.def_impl(impl)
    primitive.def_effectful_abstract_eval(lambda *avals, **kw: (types(*avals, **kw), _effects()))
    mlir.register_lowering(primitive, mlir.lower_fun(impl, primitive.multiple_results))
    return primitive


infeed_p = _primitive("infeed", _read, lambda token, shapes, **_: [*shapes, token])
outfeed_p = _primitive("outfeed", _write, lambda token, *values, **_: token)


def infeed(token: Any, shape: Any = None, partitions: Any = None) -> tuple[Any, Any]:
    leaves, structure = tree_flatten(shape)
    shapes = tuple(core.ShapedArray(each.shape, each.dtype) for each in leaves)
    *values, token = infeed_p.bind(token, shapes=shapes, partitions=partitions)
    return tree_unflatten(structure, values), token


def outfeed(token: Any, xs: Any, partitions: Any = None) -> Any:
    return outfeed_p.bind(token, *tree_leaves(xs), partitions=partitions)

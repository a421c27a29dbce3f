"""The callbacks of `custom_partitioning`, as GSPMD called them."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Any

import jax

from jaxcompat._jax import backends, patching

Function = Callable[..., Any]

_CALLBACKS = ("partition", "infer_sharding_from_operands", "propagate_user_sharding")


def _resharded(shapes: Any, shardings: Any) -> Any:
    """`shardings` is a prefix of `shapes`."""

    def apply(sharding: Any, below: Any) -> Any:
        return jax.tree_util.tree_map(
            lambda shape: jax.ShapeDtypeStruct(shape.shape, shape.dtype, sharding=sharding), below
        )

    return jax.tree_util.tree_map(apply, shardings, shapes, is_leaf=lambda each: each is None)


def _inferring_first(partition: Function, infer: Function | None) -> Function:
    """Shardy calls only `partition`, which counts on the result having its inferred sharding."""

    def infer_and_partition(*args: Any) -> Any:
        *leading, result = args
        if infer is not None:
            result = _resharded(result, infer(*leading, _resharded(result, None)))
        return partition(*leading, result)

    return infer_and_partition


def accept_callbacks() -> None:
    """Patches the whole process, since JAX itself often calls the function, as in `jit(f)`."""

    def around(real: Function) -> Function:
        return lambda function, /, *args, **kwargs: _call(real, function, *args, **kwargs)

    patching.wrap(backends.custom_partitioning, "__call__", around)


def _call(real: Function, function: Any, /, *args: Any, **kwargs: Any) -> Any:
    infer = function.infer_sharding_from_operands
    if function.sharding_rule is not None or not (infer or function.propagate_user_sharding):
        return real(function, *args, **kwargs)
    try:
        return real(function, *args, **kwargs)
    except NotImplementedError as refusal:
        # Some releases can still be told to use GSPMD, and then take the callbacks.
        if "Shardy" not in str(refusal):
            raise
    ruleless = copy(function)
    ruleless.partition = _inferring_first(function.partition, infer)
    ruleless.infer_sharding_from_operands = ruleless.propagate_user_sharding = None
    return real(ruleless, *args, **kwargs)


def _adapting(**adapters: Callable[[Function], Function]) -> Function:
    def handler(real: Function, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        given = dict(zip(_CALLBACKS, args, strict=False)) | kwargs
        adapted = {name: adapters[name](given[name]) for name in adapters if given.get(name)}
        if len(args) > len(_CALLBACKS):
            adapted["decode_shardings"] = args[len(_CALLBACKS)]
        return real(function, **given | adapted)

    return handler


def _without_mesh(count: int) -> Callable[[Function], Function]:
    """The mesh comes after the static arguments, and ahead of `count` others."""
    return lambda callback: lambda *args: callback(*args[: -count - 1], *args[-count:])


def _handing_mesh_back(partition: Function) -> Function:
    return lambda *args: (args[-3], *_without_mesh(2)(partition)(*args))


callbacks_without_mesh = _adapting(
    partition=_handing_mesh_back,
    infer_sharding_from_operands=_without_mesh(2),
    propagate_user_sharding=_without_mesh(1),
)


def _shardings(shapes: Any) -> list[Any]:
    return [shape.sharding for shape in jax.tree_util.tree_leaves(shapes)]


def _partition_by_lists(partition: Function) -> Function:
    def call(*args: Any) -> Any:
        *static, operands, result = args
        shapes, structure = jax.tree_util.tree_flatten(operands)
        lower, out, ins = partition(*static, shapes, _shardings(shapes), result, result.sharding)
        return lower, out, jax.tree_util.tree_unflatten(structure, ins)

    return call


def _infer_by_lists(infer: Function) -> Function:
    return lambda *args: infer(
        *args[:-2], jax.tree_util.tree_leaves(args[-2]), _shardings(args[-2]), args[-1]
    )


callbacks_with_shardings_apart = _adapting(
    partition=_partition_by_lists,
    infer_sharding_from_operands=_infer_by_lists,
    propagate_user_sharding=lambda propagate: (
        lambda *args: propagate(*args[:-1], args[-1].sharding, args[-1])
    ),
)

"""Lets `pickle` load the arrays, keys and tree structures that earlier releases wrote.

The hooks go on JAX's own functions and classes, whoever is loading. `pickle` refuses to write a
function that differs from the one its name leads to, so they cannot depend on the caller.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._jax import arrays, patching, prng, trees

# Loading one of these dtypes overwrites the flags of the only instance there is. With the flags
# that older releases wrote, JAX no longer recognises it anywhere in the process.
_DTYPE_STATES = {
    scalar.dtype.type: scalar.dtype.__reduce__()[2]
    for scalar in vars(jnp).values()
    if isinstance(scalar, type(jnp.float32)) and scalar.dtype.type.__module__ == "ml_dtypes"
}


def _accepting_old_arrays(real: Callable[..., Any]) -> Callable[..., Any]:
    def reconstruct(fun: Any, args: Any, arr_state: Any, aval_state: dict[str, Any]) -> Any:
        dtype = arr_state[2]
        if dtype.type in _DTYPE_STATES:
            dtype.__setstate__(_DTYPE_STATES[dtype.type])
        fields = {name: value for name, value in aval_state.items() if name != "named_shape"}
        return real(fun, args, arr_state, fields)

    return reconstruct


def reconstruct_array(*state: Any) -> Any:
    return _accepting_old_arrays(arrays.module._reconstruct_array)(*state)


def partition_spec(partitions: Any, *reductions: Any) -> jax.sharding.PartitionSpec:
    options = zip(("unreduced", "reduced"), reductions, strict=False)
    return jax.sharding.PartitionSpec(*partitions, **{name: axes for name, axes in options if axes})


def _load_key(key: Any, state: dict[str, Any]) -> None:
    fields = {"_consumed": False, **state}
    impl = fields.pop("impl", None) or fields["_impl"]
    # An implementation is a named tuple, and fields that it has gained are part of the dtype.
    current = (known for known in prng.prngs.values() if known[:5] == impl[:5])
    vars(key).update(fields, _impl=next(current, impl))


def _load_struct(struct: Any, state: Any) -> None:
    attributes, slots = state if isinstance(state, tuple) else (state, {})
    fields = {**(attributes or {}), **slots}
    if not slots.keys() >= set(jax.ShapeDtypeStruct.__slots__) - {"__weakref__"}:
        sharding = fields.pop("sharding", None) or fields.pop("_sharding", None)
        jax.ShapeDtypeStruct.__init__(struct, fields["shape"], fields["dtype"], sharding=sharding)
    for name, value in fields.items():
        if name in jax.ShapeDtypeStruct.__slots__ or name not in (
            "named_shape",
            "vma",
            "_sharding",
        ):
            object.__setattr__(struct, name, value)


def _convert_state(owner: Any, old_type: type, convert: Callable[[Any], Any]) -> None:
    load = owner.__setstate__

    def load_any(instance: Any, state: Any) -> None:
        load(instance, convert(state) if isinstance(state, old_type) else state)

    owner.__setstate__ = load_any


def accept_old_arrays() -> None:
    patching.wrap(arrays.module, "_reconstruct_array", _accepting_old_arrays)


def accept_old_keys() -> None:
    prng.PRNGKeyArray.__setstate__ = _load_key


def accept_old_structs() -> None:
    jax.ShapeDtypeStruct.__setstate__ = _load_struct  # type: ignore[attr-defined]


def accept_old_tree_structures() -> None:
    _convert_state(jax.tree_util.PyTreeDef, list, lambda nodes: (trees.default_registry, nodes))


def accept_old_key_paths() -> None:
    for name in ("DictKey", "SequenceKey", "GetAttrKey", "FlattenedIndexKey"):
        if not is_dataclass(owner := getattr(jax.tree_util, name)):
            _convert_state(owner, dict, lambda fields: tuple(fields.values()))

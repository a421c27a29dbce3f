"""Methods and attributes of arrays, tracers and keys."""

from typing import Any

from jaxcompat._catalog.call_forms import HANDLERS, INTEGER_MASK
from jaxcompat._catalog.model import EXACT, Home, Homes, Member, Patch
from jaxcompat._catalog.signs import Passed, Written

_ARRAY = "jaxcompat._jax.arrays.ArrayImpl"
_TRACER = "jaxcompat._jax.core.Tracer"
_KEY = "jaxcompat._jax.prng.PRNGKeyArray"
_INDEXED = "jaxcompat._jax.arrays.IndexUpdate"
_BOTH = (_ARRAY, _TRACER)
_MEMBERS = "jaxcompat._legacy.members"
_SCALAR_TYPES = "jaxcompat._jax.arrays.ScalarMeta"
_LIST_ARGUMENT: dict[str, Any] = {
    "handler": f"{HANDLERS}.sequences.list_argument",
    "summary": "It no longer takes a list.",
    "advice": "Wrap the list in `jax.numpy.asarray`.",
    "signs": (Written("indices", 0, "sequence"),),
}


def _removed(name: str, release: str, classes: Homes, **fields: Any) -> Member:
    fields.setdefault("restore", f"{_MEMBERS}.arrays.{name}")
    return Member(f"jax.Array.{name}", release, classes=classes, fidelity=EXACT, **fields)


def _changed(names: str, release: str, handler: str, **fields: Any) -> list[Member]:
    fields.setdefault("classes", _BOTH)
    return [
        Member(f"jax.Array.{name}", release, handler=handler, **fields) for name in names.split()
    ]


ENTRIES = [
    _removed(
        "split", "0.4.14", _BOTH, inline="jax.numpy.split", advice="Use `jax.numpy.split(x, ...)`."
    ),
    _removed(
        "tile", "0.3.17", _BOTH, inline="jax.numpy.tile", advice="Use `jax.numpy.tile(x, reps)`."
    ),
    _removed(
        "broadcast",
        "0.4.14",
        _BOTH,
        inline="jax.lax.broadcast",
        advice="Use `jax.lax.broadcast(x, sizes)`.",
    ),
    _removed(
        "broadcast_in_dim",
        "0.4.14",
        _BOTH,
        inline="jax.lax.broadcast_in_dim",
        advice="Use `jax.lax.broadcast_in_dim(x, ...)`.",
    ),
    _removed("to_py", "0.4.9", _ARRAY, inline="lambda x: numpy.asarray(x)"),
    _removed(
        "device",
        "0.4.27",
        Home(_ARRAY, until="0.4.31"),
        inline="lambda x: next(iter(x.devices()))",
        advice="Use `x.devices()`.",
    ),
    Member(
        "jax.Device.__call__",
        "0.4.31",
        classes="jax.Device",
        restore=f"{_MEMBERS}.arrays.same_device",
        summary="`x.device` is now an attribute, so `x.device()` calls the device.",
        advice="Use `x.device`.",
        fidelity=EXACT,
    ),
    _removed(
        "device_buffer",
        "0.4.27",
        _ARRAY,
        inline="lambda x: x.addressable_data(0)",
        advice="Use `x.addressable_data(0)`.",
    ),
    _removed(
        "device_buffers",
        "0.4.27",
        _ARRAY,
        inline="lambda x: [shard.data for shard in x.addressable_shards]",
        advice="Use the `data` of `x.addressable_shards`.",
    ),
    _removed("block_host_until_ready", "0.4.1", _ARRAY, inline="lambda x: x.block_until_ready()"),
    _removed(
        "copy_to_device",
        "0.4.1",
        _ARRAY,
        inline="jax.device_put",
        advice="Use `jax.device_put(x, device)`.",
    ),
    _removed(
        "is_known_ready",
        "0.4.1",
        _ARRAY,
        inline="lambda x: x.is_ready()",
        advice="Use `x.is_ready()`.",
    ),
    _removed("client", "0.4.1", _ARRAY, advice="Use `x.device.client`."),
    _removed(
        "_device",
        "0.4.1",
        _ARRAY,
        restore=f"{_MEMBERS}.arrays.committed_device",
        advice="Use `x.device` and `x.committed`.",
    ),
    _removed("layout", "0.7.0", _ARRAY, since="0.4.26", advice="Use `x.format`."),
    _removed(
        "named_shape",
        "0.4.31",
        _TRACER,
        since="0.2.10",
        constant="{}",
        advice="It is always empty.",
    ),
    _removed(
        "unsafe_raw_array",
        "0.4.24",
        _KEY,
        since="0.2.22",
        inline="jax.random.key_data",
        advice="Use `jax.random.key_data(key)`.",
    ),
    _removed(
        "impl",
        "0.4.20",
        _KEY,
        since="0.2.20",
        restore=f"{_MEMBERS}.arrays.key_impl",
        advice="Use `jax.random.key_impl(key)`.",
    ),
    *_changed(
        "__float__ __int__ __complex__",
        "0.4.25",
        f"{HANDLERS}.size_one.size_one_receiver",
        summary="Only an array without axes converts to a number. Any array of one element did.",
        advice="Use `x.item()`.",
        places="conversions",
        fidelity=EXACT,
    ),
    *_changed(
        "__bool__",
        "0.4.26",
        f"{HANDLERS}.size_one.empty_is_false",
        classes=_ARRAY,
        summary="An empty array has no truth value. It was false.",
        advice="Test `x.size`.",
        places="truth_tests",
        fidelity=EXACT,
    ),
    *_changed(
        "__getitem__",
        "0.2.7",
        f"{HANDLERS}.sequences.list_index",
        classes=(*_BOTH, f"{_INDEXED}Helper"),
        summary="A list is not an index.",
        advice="Index with `jax.numpy.array(items)` or `tuple(items)`.",
        places="list_indices",
        fidelity=EXACT,
    ),
    *(
        entry
        for name, handler in (("__eq__", "equals_container"), ("__ne__", "differs_from_container"))
        for entry in _changed(
            name,
            "0.3.15",
            f"{_MEMBERS}.changed.{handler}",
            silent=True,
            summary="Comparing an array with a list, tuple, dict or set raises. They were unequal.",
            advice="Test the type first, or convert the list to an array.",
            places="comparisons_with_containers",
            fidelity=EXACT,
        )
    ),
    *_changed(
        "clip",
        "0.3.15",
        f"{_MEMBERS}.changed.clip",
        inline="jax.numpy.clip",
        summary="`a_min` and `a_max` became `min` and `max`, and later `out` was removed.",
        advice="Use `x.clip(min=..., max=...)`.",
        signs=(Passed("a_min"), Passed("a_max")),
        fidelity=EXACT,
        old_call="passes_out_by_position",
    ),
    *_changed(
        "sort argsort",
        "0.4.28",
        f"{_MEMBERS}.changed.sort",
        summary="`kind` is refused. Every kind was a stable sort.",
        advice="Leave `kind` out.",
        signs=(Passed("kind", 1),),
        fidelity=EXACT,
    ),
    *_changed("take", "0.2.21", fidelity=EXACT, **_LIST_ARGUMENT, inline="jax.numpy.take"),
    *_changed("compress", "0.2.21", fidelity=EXACT, **_LIST_ARGUMENT),
    *_changed(
        "sum prod mean var std min max all any",
        "0.8.0",
        f"{HANDLERS}.dtypes.integer_mask",
        **INTEGER_MASK,
        precondition="has_mask",
    ),
    *(
        Member(
            f"jax.Array.at.{name}",
            "0.4.14",
            classes=f"{_INDEXED}Ref",
            handler=f"{_MEMBERS}.changed.indexed_{'get' if name == 'get' else 'update'}",
            summary="`indices_are_sorted`, `unique_indices` and `mode` must be named.",
            precondition="" if name == "get" else "has_positional_options",
            old_call="" if name == "get" else "passes_options_by_position",
            fidelity=EXACT,
        )
        for name in ("get", "set", "add", "multiply", "mul", "divide", "power", "min", "max")
    ),
    Member(
        "jax.numpy.uint32.__call__",
        "0.4.26",
        classes=_SCALAR_TYPES,
        handler=f"{HANDLERS}.construction.wrapping_scalar_type",
        summary="With NumPy 2, integer types refuse a value that does not fit. It wrapped round.",
        advice="Write the value that the type holds.",
        fidelity=EXACT,
    ),
    Member(
        "jax.numpy.float32.__call__",
        "0.2.21",
        classes=_SCALAR_TYPES,
        handler="jaxcompat._legacy.old_results.constants.concrete_scalar",
        silent=True,
        summary="Under `jit`, a scalar type gives a tracer even for a constant.",
        advice="Use NumPy's type for what Python needs the value of.",
        may_be_harmless=True,
        fidelity=EXACT,
    ),
    Patch(
        "jax.core.Tracer.__hash__",
        "0.4.36",
        since="0.4.9",
        silent=True,
        raises_without=True,
        apply="jaxcompat._legacy.tracer_keys.make_tracers_hashable",
        summary="Tracers cannot be hashed, so they cannot be static arguments or dict keys.",
        advice="Do not mark the argument static, or use `id(tracer)` as the key.",
        fidelity=EXACT,
        places="hashing",
    ),
]

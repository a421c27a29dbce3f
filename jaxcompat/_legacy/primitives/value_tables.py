"""The tables in which libraries told JAX how to pass in and embed their own kinds of array."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jax

from jaxcompat._catalog.releases import Release
from jaxcompat._jax import core, eras, mlir
from jaxcompat._legacy.call_forms.arguments import accepts
from jaxcompat._legacy.primitives.element_types import allow_old_result_handlers
from jaxcompat._legacy.primitives.tables import Table

Handler = Callable[..., Any]


def _by_devices(handler: Handler, value: Any, sharding: Any) -> Any:
    places = sharding.addressable_devices_indices_map(core.typeof(value).shape)
    given = [value, list(places), list(places.values()), sharding]
    placed = handler(*given) if accepts(handler, 4) else handler(*given[:3])
    if not isinstance(placed, Sequence):
        return placed
    return jax.make_array_from_single_device_arrays(core.typeof(value).shape, sharding, [*placed])


def _todays_sharder(handler: Handler, era: Release) -> Handler:
    def shard(values: Any, shardings: Any, layouts: Any, copying: Any) -> Any:
        if era >= eras.FIRST_TO_SHARD_IN_BATCHES:
            given = [values, shardings, layouts]
            return handler(*given) if accepts(handler, 3) else handler(*given[:2])
        one = (
            handler if era >= eras.FIRST_TO_SHARD_WITHOUT_DEVICES else partial(_by_devices, handler)
        )
        return list(map(one, values, shardings))

    return shard


def _put(era: Release, value: Any, places: Any, *rest: Any) -> Any:
    """What any of JAX's own handlers did."""
    if era >= eras.FIRST_TO_SHARD_WITHOUT_DEVICES:
        return jax.device_put(value, places)
    if isinstance(rest[-1], jax.sharding.Sharding):
        return jax.device_put(value, rest[-1])
    return jax.device_put([value[index] for index in rest[0]], list(places))


class _Old(partial[Any]):
    """A handler in the old convention, which is often stored again for another type."""

    todays: Handler


def _converting(real: Any, to_old: Callable[[Handler], _Old], to_todays: Handler) -> Table:
    def read(kind: type) -> _Old:
        handler = to_old(real[kind])
        handler.todays = real[kind]
        return handler

    def write(kind: type, handler: Handler) -> None:
        real[kind] = handler.todays if isinstance(handler, _Old) else to_todays(handler)

    return Table(real, read=read, write=write)


def shard_arg_handlers(real: Any, era: Release) -> Table:
    allow_old_result_handlers()
    return _converting(real, lambda _: _Old(_put, era), partial(_todays_sharder, era=era))


def _todays_constant_handler(handler: Handler) -> Handler:
    def embed(value: Any, aval: Any) -> Any:
        # The second argument used to say whether to narrow 64-bit values.
        made = handler(value) if accepts(handler, 1) else handler(value, True)
        if not isinstance(made, Sequence):
            return made
        return made[0] if len(made) == 1 else tuple(made)

    return embed


def constant_of_array(real: Handler, value: Any, *rest: Any, **canonicalize_types: bool) -> Any:
    if rest and not isinstance(rest[0], bool):
        return NotImplemented
    return real(value, None)


def constant_handlers(real: Any) -> Table:
    return _converting(real, partial(_Old, constant_of_array), _todays_constant_handler)


def register_constant_handler(real: Handler, type_: type, handler_fun: Handler) -> None:
    constant_handlers(mlir._constant_handlers)[type_] = handler_fun


class _SecondView(Table):
    def __delitem__(self, kind: type) -> None:
        if kind in self:
            super().__delitem__(kind)


def separate_aval_mappings(real: Any) -> Table:
    """There were two tables, so a type could be taken out of each."""
    return _SecondView(real, read=real.__getitem__, write=real.__setitem__)

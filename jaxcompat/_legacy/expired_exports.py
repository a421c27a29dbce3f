"""Serialized exports from before JAX's window of six months.

Their StableHLO still loads. Only the table around it changed: the number of devices moved to a
wider field in 0.8.2, and named shardings took the place of XLA's.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from jax.sharding import NamedSharding

from jaxcompat._jax import api_util, export, jaxlib, shardings


class _Unspecified:
    """A sharding that leaves the layout to the program, which states it as well."""

    def NamedSharding(self) -> None:
        return None

    def HloShardingProtoIsNone(self) -> bool:
        return True


class _Renewed:
    """An old table, as today's reader wants it."""

    def __init__(self, table: Any) -> None:
        self._table = table

    def __getattr__(self, name: str) -> Any:
        return getattr(self._table, name)

    def NrDevices(self) -> Any:
        return self._table.NrDevices() or self._table.NrDevicesShort()

    def InShardings(self, place: int) -> Any:
        return _readable(self._table.InShardings(place))

    def OutShardings(self, place: int) -> Any:
        return _readable(self._table.OutShardings(place))

    def Vjp(self) -> _Renewed | None:
        table = self._table.Vjp()
        return table and _Renewed(table)


class Exported(api_util.Exported):
    """This export has XLA's shardings, which fit any mesh of the right size."""

    def in_shardings_jax(self, mesh: Any) -> tuple[NamedSharding | None, ...]:
        return _on_mesh(self.in_shardings_hlo, mesh)

    def out_shardings_jax(self, mesh: Any) -> tuple[NamedSharding | None, ...]:
        return _on_mesh(self.out_shardings_hlo, mesh)


def _readable(sharding: Any) -> Any:
    return _Unspecified() if sharding.NamedSharding() is None else sharding


def _of_xla(sharding: Any) -> Any:
    if sharding.HloShardingProtoIsNone():
        return None
    proto = jaxlib.OpSharding()
    proto.ParseFromString(sharding.HloShardingProtoAsNumpy().tobytes())
    return jaxlib.HloSharding.from_proto(proto)


def _on_mesh(layouts: Iterable[Any], mesh: Any) -> tuple[NamedSharding | None, ...]:
    parse = shardings.parse_flatten_op_sharding
    return tuple(each and NamedSharding(mesh, parse(each, mesh)[0]) for each in layouts)


def deserialize(real: Callable[..., Any], /, blob: bytearray) -> Any:
    table = export.Table.GetRootAs(blob)
    inputs = [table.InShardings(place) for place in range(table.InShardingsLength())]
    outputs = [table.OutShardings(place) for place in range(table.OutShardingsLength())]
    is_named = any(each.NamedSharding() for each in inputs + outputs)
    fields = vars(export.deserialize_exported(_Renewed(table))) | {
        "in_shardings_hlo": tuple(map(_of_xla, inputs)),
        "out_shardings_hlo": tuple(map(_of_xla, outputs)),
    }
    return (api_util.Exported if is_named else Exported)(**fields)

"""What left `pallas.tpu` with no other name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from jaxcompat._jax import pallas


def create_tensorcore_mesh(
    axis_name: str, devices: Sequence[Any] | None = None, num_cores: int | None = None
) -> Any:
    if devices is not None and num_cores is not None:
        raise ValueError("give `devices` or `num_cores`, and not both")
    count = num_cores if devices is None else devices[0].num_cores
    return pallas.TensorCoreMesh(
        axis_name=axis_name, **({} if count is None else {"num_cores": count})
    )


class _WithFormerSpaces(type):
    """The enumeration, with the two members that are now Pallas's own."""

    _spaces: Any

    def __getattr__(cls, name: str) -> Any:
        is_former = name in ("ANY", "HOST") and not hasattr(cls._spaces, name)
        return getattr(pallas.module if is_former else cls._spaces, name)

    def __getitem__(cls, name: str) -> Any:
        return getattr(cls, name)

    def __call__(cls, value: str) -> Any:
        return cls.ANY if value == "any" else cls._spaces(value)

    def __iter__(cls) -> Iterator[Any]:
        return iter(cls._spaces)

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls._spaces) or instance is cls.ANY


def with_former_spaces(spaces: type) -> type:
    return _WithFormerSpaces(spaces.__name__, (), {"_spaces": spaces})

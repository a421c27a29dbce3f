"""What `jax._src.test_util` has dropped or changed since the helpers went private."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._catalog import arrivals
from jaxcompat._catalog.releases import Release
from jaxcompat._legacy.test_util import devices

_Function = Callable[..., Any]

_CUSTOM_FLOATS = (
    "bfloat16 float8_e4m3b11fnuz float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz"
)


def skip_on_xla_cpu_mlir(test_method: _Function) -> _Function:
    """XLA no longer has the runtime that this skipped."""
    return test_method


def create_global_mesh(mesh_shape: Sequence[int], axis_names: Sequence[str]) -> jax.sharding.Mesh:
    return devices.mesh_of(dict(zip(axis_names, mesh_shape, strict=True)), jax.devices())


def numpy_vecdot(x: Any, y: Any, axis: int) -> Any:
    first, second = (np.moveaxis(each, axis, -1) for each in (x, y))
    return np.einsum("...i,...i->...", np.conj(first), second)


class _Count:
    """Reads as a list of one number, which stands still once its block has ended."""

    def __init__(self, read: Callable[[], int]) -> None:
        self.read = read

    def __getitem__(self, index: int) -> int:
        return [self.read()][index]


@contextmanager
def count_in_list(real: _Function, *args: Any, **kwargs: Any) -> Iterator[_Count]:
    with real(*args, **kwargs) as read:
        count = _Count(read)
        yield count
    final = read()
    count.read = lambda: final


class _WithCustomFloats:
    def __init__(self, lists: Any) -> None:
        self._lists = lists
        self.custom_floats = [np.dtype(getattr(jnp, name)) for name in _CUSTOM_FLOATS.split()]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lists, name)


def with_every_custom_float(real: Any) -> _WithCustomFloats:
    return _WithCustomFloats(real)


def with_both_jits(real: Sequence[Any]) -> tuple[Any, ...]:
    compiled, no_op = real
    both = partial(compiled), partial(compiled)
    for each, name in zip(both, ("cpp", "python"), strict=True):
        vars(each)["_name"] = name
    return (*both, no_op)


def operations_of_the_era(real: _Function, era: Release) -> _Function:
    """Tests are numbered by their place in this list."""
    later = {path for path, changes in arrivals.after(era).items() if arrivals.ITSELF in changes}
    return lambda: [record for record in real() if f"jax.lax.{record.op}" not in later]

"""The sum over named axes that ends a `pdot`.

It differs from `psum` in one way: every index has the same cotangent, which is not summed again.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

import jax

from jaxcompat._jax import ad, batching, core, mlir

Names = tuple[Hashable, ...]

_total_p = (core.Primitive if core.IS_STACKLESS else core.AxisPrimitive)("named_total")


def total(value: Any, names: Sequence[Hashable]) -> Any:
    return _total_p.bind(value, axis_name=tuple(names)) if names else value


def _psum(value: Any, *, axis_name: Names) -> Any:
    return jax.lax.psum(value, axis_name)


def _batched(size: int, name: Hashable, values: Any, axes: Any, *, axis_name: Names) -> Any:
    (value,), (axis,) = values, axes
    if name not in axis_name:
        return total(value, axis_name), axis
    summed = value * size if axis is None else value.sum(axis, dtype=value.dtype)
    return total(summed, [each for each in axis_name if each != name]), None


_total_p.def_impl(_psum)
_total_p.def_abstract_eval(lambda aval, **_: aval)
mlir.register_lowering(_total_p, mlir.lower_fun(_psum, multiple_results=False))
ad.defjvp(_total_p, lambda slope, value, *, axis_name: total(slope, axis_name))
ad.primitive_transposes[_total_p] = lambda cotangent, value, **_: [cotangent]
if batching.HAS_FANCY_BATCHERS:
    batching.fancy_primitive_batchers[_total_p] = lambda data, *args, **params: _batched(
        data.size, data.name, *args, **params
    )
else:
    batching.primitive_batchers[_total_p] = partial(_batched, 1, core.no_axis_name)
    batching.axis_primitive_batchers[_total_p] = lambda size, name, _, *args, **params: _batched(
        size, name, *args, **params
    )

"""Arithmetic on dimensions and shapes. Symbolic dimensions now support Python's operators."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from jaxcompat._jax import core

Dim = Any
Shape = Sequence[Dim]


def is_special_dim_size(v: Any) -> bool:
    return hasattr(v, "dimension_as_value") and not isinstance(v, core.Tracer)


def symbolic_equal_dim(d1: Dim, d2: Dim) -> bool:
    return bool(core.definitely_equal(d1, d2))


def symbolic_equal_one_of_dim(d1: Dim, dlist: Shape) -> bool:
    return any(symbolic_equal_dim(d1, other) for other in dlist)


def symbolic_equal_shape(s1: Shape, s2: Shape) -> bool:
    return len(s1) == len(s2) and all(map(symbolic_equal_dim, s1, s2))


def greater_equal_dim(d1: Dim, d2: Dim) -> bool:
    return bool(d1 >= d2)


def greater_equal_shape(s1: Shape, s2: Shape) -> bool:
    return all(a >= b for a, b in zip(s1, s2, strict=True))


def sum_dim(*ds: Dim) -> Dim:
    return sum(ds)


def sum_shapes(*ss: Shape) -> Shape:
    return tuple(map(sum, zip(*ss, strict=True)))


def diff_dim(d1: Dim, d2: Dim) -> Dim:
    return d1 - d2


def diff_shape(s1: Shape, s2: Shape) -> Shape:
    return tuple(a - b for a, b in zip(s1, s2, strict=True))


def same_shape_sizes(s1: Shape, s2: Shape) -> bool:
    return math.prod(s1) == math.prod(s2) or core.divide_shape_sizes(s1, s2) == 1


def dilate_shape(s: Shape, dilations: Shape) -> Shape:
    return tuple(core.dilate_dim(*pair) for pair in zip(s, dilations, strict=True))


def stride_shape(s: Shape, window_size: Shape, window_stride: Shape) -> Shape:
    return tuple(core.stride_dim(*each) for each in zip(s, window_size, window_stride, strict=True))


def non_negative_dim(d: Dim) -> Dim:
    return max(d, 0) if core.is_constant_dim(d) else core.max_dim(d, 0)

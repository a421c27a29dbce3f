"""Comparisons of XLA's shardings that also take them as `OpSharding` messages."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import jaxlib


def _converted(sharding: Any) -> Any:
    return (
        sharding
        if isinstance(sharding, jaxlib.HloSharding)
        else jaxlib.HloSharding.from_proto(sharding)
    )


def is_op_sharding_replicated(op: Any) -> bool:
    sharding = _converted(op)
    return sharding.num_devices() == 1 or sharding.is_replicated()


def are_op_shardings_equal(op1: Any, op2: Any) -> bool:
    both_replicated = is_op_sharding_replicated(op1) and is_op_sharding_replicated(op2)
    return both_replicated or _converted(op1) == _converted(op2)

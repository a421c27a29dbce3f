"""Questions about a jaxpr and those nested in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from jaxcompat._jax import core
from jaxcompat._legacy.xla.translations import collective_primitives, parallel_translations

_COLLECTIVES = re.compile(
    r"p(sum.*|max|min|permute|gather|dot)|all_(gather|to_all)|reduce_scatter|axis_index"
)


def _equations(jaxpr: Any) -> Iterator[Any]:
    yield from jaxpr.eqns
    for inner in core.subjaxprs(jaxpr):
        yield from _equations(inner)


def jaxpr_literals(jaxpr: Any) -> Iterator[Any]:
    operands = (operand for eqn in _equations(jaxpr) for operand in eqn.invars)
    return (operand.val for operand in operands if isinstance(operand, core.Literal))


def jaxpr_collectives(jaxpr: Any) -> Iterator[Any]:
    for prim in (eqn.primitive for eqn in _equations(jaxpr)):
        if (
            _COLLECTIVES.fullmatch(prim.name)
            or prim in collective_primitives
            or prim in parallel_translations
        ):
            yield prim

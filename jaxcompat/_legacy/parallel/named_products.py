"""Products that also contract named axes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp

from jaxcompat._legacy.parallel.named_total import total

_OPERAND = r"([a-z]*)(?:\{([^{}]*)\})?"


def _summed(value: Any, names: Sequence[Any]) -> Any:
    return jax.lax.psum(value, tuple(names)) if names else value


def pdot(
    x: Any,
    y: Any,
    axis_name: Any,
    pos_contract: Any = ((), ()),
    pos_batch: Any = ((), ()),
    precision: Any = None,
) -> jax.Array:
    names = axis_name if isinstance(axis_name, list | tuple) else [axis_name]
    return total(jax.lax.dot_general(x, y, (pos_contract, pos_batch), precision), names)


def _operands(side: str) -> list[tuple[str, list[str]]]:
    """The subscripts and axis names of each operand in `ab{i,j},b{j}`."""
    matches = [re.fullmatch(_OPERAND, text) for text in re.split(r",(?![^{}]*\})", side)]
    if not all(matches):
        raise ValueError(f"{side!r} is not a list of operands such as 'ab{{i,j}},b{{j}}'")
    return [(match[1], re.findall("[^,]+", match[2] or "")) for match in matches if match]


def xeinsum(spec: str, *operands: Any) -> jax.Array:
    left, right = spec.split("->")
    inputs, [(subscripts, kept)] = _operands(left), _operands(right)
    if len(inputs) != len(operands):
        raise ValueError(f"{spec!r} describes {len(inputs)} operands, not {len(operands)}")
    uses = Counter(name for _, names in inputs for name in names)
    if not set(kept) <= set(uses):
        raise ValueError(f"the result in {spec!r} has a named axis that no operand has")
    factors = [
        _summed(operand, [name for name in names if uses[name] == 1 and name not in kept])
        for operand, (_, names) in zip(operands, inputs, strict=True)
    ]
    product = jnp.einsum(",".join(letters for letters, _ in inputs) + "->" + subscripts, *factors)
    return total(product, [name for name in uses if uses[name] > 1 and name not in kept])


def einsum_with_named_axes(real: Callable[..., Any], *operands: Any, **options: Any) -> Any:
    if not operands or not isinstance(operands[0], str) or "{" not in operands[0]:
        return NotImplemented
    return xeinsum(*operands)

"""The old `bind_with_trace` for the primitives that have one of their own, not their class's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from jax import lax

from jaxcompat._jax import core, patching


def _bind_with_trace(real: Callable[..., Any], trace: Any, args: Any, *rest: Any) -> Any:
    avals = [tuple(map(core.typeof, args))] if len(rest) == 1 else []
    return real(trace, args, *avals, *rest)


def accept_no_avals() -> None:
    for primitive in (lax.convert_element_type_p, vars(lax).get("stage_p")):
        if primitive and "bind_with_trace" in vars(primitive):
            patching.wrap(
                primitive, "bind_with_trace", lambda real: partial(_bind_with_trace, real)
            )

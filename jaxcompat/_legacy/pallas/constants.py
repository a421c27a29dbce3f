"""Kernels that close over arrays, which Pallas once passed in as further inputs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax

from jaxcompat._jax import core

Function = Callable[..., Any]


def _traced(kernel: Function, refs: tuple[Any, ...]) -> tuple[Any, list[int]]:
    """The kernel's program, and the places of its constants that are not references."""
    closed = jax.make_jaxpr(lambda: kernel(*refs))()
    own = set(map(id, jax.tree_util.tree_leaves(refs)))
    return closed, [place for place, each in enumerate(closed.consts) if id(each) not in own]


def passing_constants(real: Function, /, *args: Any, **options: Any) -> Any:
    # JAX 0.4.30 raised too where the inputs had blocks.
    if not args or options.get("grid_spec") or options.get("in_specs"):
        return NotImplemented
    kernel, *rest = args
    plain = real(kernel, *rest, **options)

    def call(*inputs: Any) -> Any:
        try:
            return plain(*inputs)
        except ValueError as error:
            if "captures constants" not in str(error):
                raise
        constants: list[Any] = []

        def find_constants(*refs: Any) -> None:
            closed, places = _traced(kernel, refs)
            constants[:] = (closed.consts[place] for place in places)

        def taking_constants(*refs: Any) -> None:
            count = len(inputs)
            closed, places = _traced(kernel, refs[:count] + refs[count + 1 :])
            given = dict(zip(places, (ref[...] for ref in refs[count]), strict=True))
            consts = [given.get(place, each) for place, each in enumerate(closed.consts)]
            core.eval_jaxpr(closed.jaxpr, consts)

        jax.eval_shape(real(find_constants, *rest, **options), *inputs)
        return real(taking_constants, *rest, **options)(*inputs, constants)

    return call

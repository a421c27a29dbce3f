"""The environment of named axes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple

from jaxcompat._jax import core

Function = Callable[..., Any]


class AxisEnvFrame(NamedTuple):
    name: Hashable
    size: int
    main_trace: Any


class AxisPrimitive(core.Primitive):
    """Every primitive now reaches the trace that owns an axis name, so this adds nothing."""


def axis_frame(real: Function, axis_name: Hashable, main_trace: Any = None) -> AxisEnvFrame:
    """Today's function gives only the size."""
    return AxisEnvFrame(axis_name, core.trace_ctx.axis_env.axis_size(axis_name), main_trace)


def extend_axis_env(axis_name: Hashable, size: int, tag: Any) -> AbstractContextManager[Any]:
    return core.extend_axis_env_nd([(axis_name, size)])


def extend_axis_env_with_tag(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 2 and not kwargs.keys() & {"axes", "tag"}:
        return NotImplemented
    return real(args[0] if args else kwargs["axes"])


@contextmanager
def stash_axis_env() -> Iterator[None]:
    stashed = core.trace_ctx.axis_env
    core.trace_ctx.set_axis_env(core.top_axis_env)
    try:
        yield
    finally:
        core.trace_ctx.set_axis_env(stashed)


def used_axis_names_jaxpr(jaxpr: Any) -> set[Hashable]:
    return set().union(*(used_axis_names(eqn.primitive, eqn.params) for eqn in jaxpr.eqns))


def used_axis_names(primitive: Any, params: dict[str, Any]) -> set[Hashable]:
    """The names that a collective reduces over, or that are free in the jaxprs of `params`."""
    nested = [used_axis_names_jaxpr(jaxpr) for jaxpr in core.jaxprs_in_params(params)]
    names = params.get("axis_name", params.get("axes", ()))
    own = set(names) if isinstance(names, tuple | list) else {names}
    if nested:
        return set().union(*nested) - own - set(getattr(params.get("mesh"), "axis_names", ()))
    return {name for name in own if not isinstance(name, int)}


axis_substitution_rules: dict[Any, Function] = {}

"""Lets old abstract evaluation rules past the caches that JAX has had since 0.7.0."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any
from weakref import WeakSet

from jaxcompat._jax import core, mlir, patching
from jaxcompat._jax import partial_eval as pe

_run_every_time: WeakSet[Any] = WeakSet()


def _is_hashable(params: dict[str, Any]) -> bool:
    try:
        hash(tuple(params.values()))
    except TypeError:
        return False
    return True


def _past(cached: Callable[..., Any]) -> Callable[..., Any]:
    uncacheable = mlir._uncacheable_primitives

    def abstract_eval(primitive: Any, /, *avals: Any, **params: Any) -> Any:
        if primitive not in _run_every_time:
            # A rule's own error is raised again below.
            try:
                return cached(primitive, *avals, **params)
            except TypeError:
                # The cache also refuses a callable that cannot be weakly referenced.
                if not _is_hashable(params):
                    uncacheable.add(primitive)
            except AttributeError:
                # From 0.11.0 a rule has no current trace, which one that computes needs.
                if core.trace_ctx.trace is not None:
                    raise
        with core.eval_context():
            return primitive.abstract_eval(*avals, **params)

    return abstract_eval


def accept_old_rules() -> None:
    patching.wrap(pe.module, pe.name_of_rule_cache(), _past)


def define_rule(real: Callable[..., Any], primitive: Any, /, *args: Any, **kwargs: Any) -> Any:
    """The rule is to run for every equation, side effects and all."""
    accept_old_rules()  # Done already, unless it cannot be, which then raises.
    _run_every_time.add(primitive)
    mlir._uncacheable_primitives.add(primitive)
    return real(primitive, *args, **kwargs)

"""How control flow staged its functions, which libraries copied for their own primitives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from jaxcompat._jax import api_util, core, partial_eval
from jaxcompat._legacy.tracing import jaxprs
from jaxcompat._legacy.tracing.linear_util import wrap_init
from jaxcompat._legacy.tracing.partial_eval import trace_to_jaxpr_dynamic

Function = Callable[..., Any]


def initial_style_open_jaxpr(
    fun: Function, in_tree: Any, in_avals: Sequence[Any], primitive_name: Any = None
) -> tuple[Any, Sequence[Any], Any]:
    flat_fun, out_tree = api_util.flatten_fun_nokwargs(wrap_init(fun), in_tree)
    jaxpr, _, consts = trace_to_jaxpr_dynamic(flat_fun, in_avals)
    return jaxpr, consts, out_tree()


def _taking(jaxpr: Any, constvars: Sequence[Any]) -> Any:
    return jaxprs.closed(jaxprs.new_jaxpr((), [*constvars, *jaxpr.invars], jaxpr.outvars, jaxpr))


def initial_style_jaxpr(
    fun: Function, in_tree: Any, in_avals: Sequence[Any], primitive_name: Any = None
) -> tuple[Any, Sequence[Any], Any]:
    jaxpr, consts, out_tree = initial_style_open_jaxpr(fun, in_tree, in_avals)
    return _taking(jaxpr, jaxpr.constvars), consts, out_tree


def initial_style_jaxprs_with_common_consts(
    funs: Sequence[Function], in_tree: Any, in_avals: Sequence[Any], primitive_name: Any = None
) -> tuple[Sequence[Any], list[Any], Sequence[Any]]:
    """Jaxprs that each take the constants of all, and use only their own."""
    staged = [initial_style_open_jaxpr(fun, in_tree, in_avals) for fun in funs]
    branches, consts, out_trees = zip(*staged, strict=True)

    def binders(branch: Any) -> list[Any]:
        return [
            var if owner is branch else jaxprs.new_var(var.aval)
            for owner in branches
            for var in owner.constvars
        ]

    closed = tuple(_taking(branch, binders(branch)) for branch in branches)
    return closed, [const for each in consts for const in each], out_trees


def forget_staged_functions() -> None:
    partial_eval.trace_to_jaxpr.cache_clear()


# These were the caches of control flow, which tests cleared to have their functions traced again.
for _stage in (
    initial_style_open_jaxpr,
    initial_style_jaxpr,
    initial_style_jaxprs_with_common_consts,
):
    vars(_stage)["cache_clear"] = forget_staged_functions


def _lacks_debug_info(rest: Sequence[Any], named: dict[str, Any]) -> bool:
    given = [*rest, *named.values()]
    return not given or not isinstance(given[0], core.DebugInfo | tuple | list)


def _without_debug_info(stage: Function) -> Function:
    def handler(
        real: Function, fun: Any, in_tree: Any, avals: Any, *rest: Any, **named: Any
    ) -> Any:
        return stage(fun, in_tree, avals) if _lacks_debug_info(rest, named) else NotImplemented

    return handler


open_jaxpr_by_name = _without_debug_info(initial_style_open_jaxpr)
jaxpr_by_name = _without_debug_info(initial_style_jaxpr)
jaxprs_by_name = _without_debug_info(initial_style_jaxprs_with_common_consts)

"""`linear_util` as it was before functions needed debug info."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import Any

from jaxcompat._jax import api_util, core
from jaxcompat._jax import linear_util as lu

Function = Callable[..., Any]
Stages = Callable[..., Generator[Any, Any, Any]]


def unknown_debug_info(function: object = None) -> Any:
    source = "<unknown>" if function is None else api_util.fun_sourceinfo(function)
    unknown = lu.UNKNOWN_NAMES
    return core.DebugInfo("jaxcompat", source, unknown, unknown)


def wrap_init(f: Function, params: dict[str, Any] | None = None) -> Any:
    if lu.NEEDS_DEBUG_INFO:
        return lu.wrap_init(f, params, debug_info=unknown_debug_info(f))
    return lu.wrap_init(f, params)


def wrap_without_debug_info(
    real: Function, f: Function, params: dict[str, Any] | None = None, *, debug_info: Any = None
) -> Any:
    return wrap_init(f, params) if debug_info is None else NotImplemented


def _run(inner: Function, stages: Stages, /, *args: Any, **kwargs: Any) -> Any:
    # Closing matters when `inner` raises while the generator is inside `with new_main(...)`.
    with closing(stages(*args, **kwargs)) as running:
        inner_args, inner_kwargs = next(running)
        return running.send(inner(*inner_args, **inner_kwargs))


def _run_with_aux(inner: Function, store: Any, stages: Stages, /, *args: Any, **kwargs: Any) -> Any:
    result, aux = _run(inner, stages, *args, **kwargs)
    store.store(aux)
    return result


def transformation(stages: Stages) -> Function:
    """A transformation written as a generator. Equal uses of it are equal keys for `cache`."""
    if not core.IS_STACKLESS:
        return lu.transformation(stages)
    return lambda fun, *static: fun.wrap(_run, (stages, *static), None)


def transformation_with_aux(stages: Stages, use_eq_store: bool = False) -> Function:
    if not core.IS_STACKLESS:
        return partial(lu.transformation_with_aux(stages), use_eq_store=use_eq_store)

    def apply(fun: Any, *static: Any, use_eq_store: bool = use_eq_store) -> tuple[Any, Function]:
        store = lu.EqualStore() if use_eq_store else lu.Store()
        return fun.wrap(_run_with_aux, (stages, *static), store), lambda: store.val

    return apply


def closing_transformation(real: Function, gen: Stages) -> Function:
    return transformation(gen)


def closing_transformation_with_aux(real: Function, gen: Stages, **options: bool) -> Function:
    return transformation_with_aux(gen, **options)


def annotate_with_pairs(real: Function, f: Any, in_type: Any) -> Any:
    """Each input's type used to be an `(aval, is_explicit)` pair."""
    if not in_type or not isinstance(in_type[0], tuple):
        return NotImplemented
    return real(f, tuple(aval for aval, _ in in_type))


def annotate(f: Any, in_type: Any) -> Any:
    if in_type is None:
        return f
    avals = tuple(each[0] if isinstance(each, tuple) else each for each in in_type)
    return lu.WrappedFun(
        f.f, f.f_transformed, f.transforms, f.stores, f.params, avals, f.debug_info
    )


def _call_with(inner: Function, /, *args: Any) -> Any:
    return inner(*args)


def hashable_partial(fun: Any, *args: Any) -> Any:
    return fun.wrap(_call_with, args, None)

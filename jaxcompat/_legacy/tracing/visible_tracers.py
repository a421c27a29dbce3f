"""The tracers of `grad`, `jvp` and `vmap` inside a `jit` or `checkpoint` that they transform.

Those ran their function on the outer tracers. Now they stage it first, and transform the jaxpr.
The two ways differ only for a function that asks what kind of tracer it has. So a call is staged as
usual until old code asks, and then starts again without the staging.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakSet

import jax

from jaxcompat._catalog import index
from jaxcompat._jax import jaxlib, patching, tracer_classes
from jaxcompat._legacy import class_relations
from jaxcompat._runtime import loaded, scope

Function = Callable[..., Any]

_asking: WeakSet[Function] = WeakSet()
"""JAX keeps their traces, so they will not ask again."""


class _StartAgain(BaseException):
    """No `except Exception` in the program may stop it."""


class _Calls(threading.local):
    def __init__(self) -> None:
        self.staging: list[tuple[Function, bool]] = []
        """Each with whether it is being transformed, outermost first."""


_calls = _Calls()


def _note_question() -> None:
    for function, _ in _calls.staging:
        with suppress(TypeError):  # JAX cannot keep the trace of such a function either.
            _asking.add(function)
    if any(is_transformed for _, is_transformed in _calls.staging):
        raise _StartAgain


def _asked_about(value: object) -> None:
    if (
        isinstance(value, tracer_classes.DynamicJaxprTracer)
        and _calls.staging
        and _is_asked_by_old_code()
    ):
        _note_question()


def _is_asked_by_old_code() -> bool:
    module = scope.calling_module(3)
    # The stand-in for `JVPTracer` asks on its caller's behalf.
    if module.partition(".")[0] in scope.INTERNAL and module != class_relations.__name__:
        return False
    (entry,) = index.process_wide("jax.jit.tracers")
    view = next(scope.callers(), None)
    return view is not None and view.had(entry)


def staged_unless_it_asks(function: Function, staged: Function, directly: Function) -> Any:
    is_transformed, is_asking = tracer_classes.is_transforming(), _has_asked(function)
    if not (is_asking and is_transformed):
        if is_asking:
            _note_question()
        outer = _calls.staging
        _calls.staging = [*outer, (function, is_transformed)]
        try:
            return staged()
        except _StartAgain:
            if not is_transformed or any(each for _, each in outer):
                raise
        finally:
            _calls.staging = outer
    # What the function is given may still be staged by a call further out.
    _note_question()
    return directly()


def _has_asked(function: Function) -> bool:
    try:
        return bool(_asking) and function in _asking
    except TypeError:
        return False


def _as_arrays(tree: Any) -> Any:
    def as_array(leaf: Any) -> Any:
        # A scalar tracer may hold a Python number.
        return leaf if isinstance(leaf, jax.Array) and leaf.ndim else jax.numpy.array(leaf)

    return jax.tree_util.tree_map(as_array, tree)


def _call_of_jit(
    function: Function,
    cache_miss: Function,
    statics: Sequence[int | str],
    /,
    *args: Any,
    **kwargs: Any,
) -> Any:
    def directly() -> tuple[Any, None]:
        given = [
            each if {number, number - len(args)} & {*statics} else _as_arrays(each)
            for number, each in enumerate(args)
        ]
        named = {
            name: each if name in statics else _as_arrays(each) for name, each in kwargs.items()
        }
        return _as_arrays(function(*given, **named)), None  # There is no executable to keep.

    return staged_unless_it_asks(function, partial(cache_miss, *args, **kwargs), directly)


def _around_jit(make: Function) -> Function:
    def make_jitted(
        name: str, function: Any, cache_miss: Function, numbers: Any, names: Any, *rest: Any
    ) -> Any:
        if function is not None:
            cache_miss = partial(_call_of_jit, function, cache_miss, (*numbers, *names))
        return make(name, function, cache_miss, numbers, names, *rest)

    return make_jitted


def _watched(real: Any) -> type:
    """A subclass for JAX to use in its place, since `isinstance` consults only the metaclass."""

    def is_instance(cls: type, value: object) -> bool:
        if cls is not watched:
            return type.__instancecheck__(cls, value)
        if isinstance(value, real):
            return True
        _asked_about(value)
        return False

    metaclass = type("Watching", (type(real),), {"__instancecheck__": is_instance})
    watched = metaclass(real.__name__, (real,), {"__slots__": (), "__module__": real.__module__})
    return watched


def _absent_field(tracer: Any) -> None:
    _asked_about(tracer)
    raise AttributeError


def show_outer_tracers() -> None:
    patching.wrap(jaxlib.extension, "pjit", _around_jit)
    tracer_classes.replace(_watched, map(loaded.namespace_of, list(sys.modules.values())))
    for name in ("primal", "tangent", "batch_dim"):
        setattr(tracer_classes.DynamicJaxprTracer, name, property(_absent_field))

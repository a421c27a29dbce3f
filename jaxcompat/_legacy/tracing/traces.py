"""Interpreters written as subclasses of `Trace` and `Tracer`, and started with `new_main`."""

from __future__ import annotations

from abc import ABCMeta
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import cached_property, wraps
from types import GenericAlias
from typing import Any

from jaxcompat._catalog.releases import Release
from jaxcompat._jax import core
from jaxcompat._legacy.tracing import known_values, levels
from jaxcompat._legacy.tracing.dispatch import Dispatcher
from jaxcompat._legacy.tracing.levels import MainTrace, Sublevel


class _EveryTrace(ABCMeta):
    def __instancecheck__(cls, instance: object) -> bool:
        return (
            isinstance(instance, core.Trace)
            if cls is Trace
            else cls.__subclasscheck__(type(instance))
        )

    def __subclasscheck__(cls, subclass: type) -> bool:
        return issubclass(subclass, core.Trace) if cls is Trace else cls in subclass.__mro__


class Trace(core.Trace, metaclass=_EveryTrace):
    """A base for the traces of every release. Those without a `main` act as JAX's own do."""

    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]

    def __new__(cls, *args: Any, **kwargs: Any) -> Trace:
        trace = super().__new__(cls)
        # For a while there was no initialiser for subclasses to call.
        core.Trace.__init__(trace)
        return trace

    def __init__(self, main: MainTrace | None = None, sublevel: Sublevel | None = None) -> None:
        if main is not None:
            self.main, self.level, self.sublevel = main, main.level, sublevel

    @cached_property
    def main(self) -> Any:
        return getattr(self, "tag", None)

    def full_raise(self, val: Any) -> Any:
        if not isinstance(self.main, MainTrace):
            return val
        if not isinstance(val, core.Tracer):
            return self.pure(val)
        if not levels.made(self, val):
            return self.lift(val)
        return self.sublift(val) if val._trace.sublevel < self.sublevel else val

    def stage_value(self, val: Any) -> Any:
        if isinstance(val, core.Tracer):
            return val
        return getattr(self, "parent_trace", core.eval_trace).stage_value(val)

    def pure(self, val: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must override pure")

    def lift(self, tracer: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must override lift")

    def sublift(self, tracer: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must override sublift")

    def process_call(self, primitive: Any, f: Any, tracers: Any, params: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must override process_call")

    def process_map(self, primitive: Any, f: Any, tracers: Any, params: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must override process_map")


def trace_of_any_release(real: type) -> type:
    return Trace


@contextmanager
def _running(trace: Any, main: MainTrace) -> Iterator[MainTrace]:
    with core.set_current_trace(trace):
        yield main


def _refusal_to_start(trace_type: type) -> NotImplementedError:
    return NotImplementedError(
        f"new_main cannot start {trace_type.__name__}: JAX's own traces have had no main since "
        "0.4.36. Call the transformation instead, such as jax.vmap or jax.jvp."
    )


class BatchMain(MainTrace):
    """Serves only as the argument of `batch_subtrace`, which starts the trace."""

    def with_cur_sublevel(self) -> Any:
        raise _refusal_to_start(self.trace_type)


def new_main(
    trace_type: type, dynamic: bool = False, **payload: Any
) -> AbstractContextManager[MainTrace]:
    chain = levels.active_traces()
    if trace_type is core.EvalTrace:
        return _running(core.eval_trace if dynamic else chain[-1], levels.main_of(core.eval_trace))
    if Trace not in trace_type.__mro__:
        if trace_type.__name__ == "BatchTrace" and not dynamic:
            return nullcontext(BatchMain(len(chain), trace_type, **payload))
        raise _refusal_to_start(trace_type)
    known_values.adopt_old_tracers()
    main = MainTrace(len(chain), trace_type, **payload)
    return _running(Dispatcher(main, chain[-1], None, dynamic), main)


def with_primitives_as_of(start: Callable[..., Any], as_of: Release) -> Callable[..., Any]:
    """`new_main` or `new_base_main`, for a trace that knows the primitives of one release."""

    @wraps(start)
    @contextmanager
    def start_as_of(*args: Any, **payload: Any) -> Iterator[MainTrace]:
        with start(*args, **payload) as main:
            for dispatcher in interpreters():
                if dispatcher.main is main:
                    dispatcher.as_of = as_of
            yield main

    return start_as_of


def interpreters() -> list[Dispatcher]:
    return [trace for trace in levels.active_traces() if isinstance(trace, Dispatcher)]


@contextmanager
def resumed(dispatchers: list[Dispatcher]) -> Iterator[None]:
    """Put interpreters back on top of a trace that was to run underneath them."""
    with ExitStack() as stack:
        for dispatcher in dispatchers:
            stack.enter_context(dispatcher.resumed())
        yield


@contextmanager
def _underneath(dispatchers: list[Dispatcher], start: Callable[[], Any]) -> Iterator[MainTrace]:
    with core.eval_context(), start() as main, resumed(dispatchers):
        yield main


def new_base_main(trace_type: type, **payload: Any) -> AbstractContextManager[MainTrace]:
    return _underneath(interpreters(), lambda: new_main(trace_type, True, **payload))


def raise_as_much_as_possible(tracer: Any) -> Any:
    """Make a value depend on every interpreter that is running inside the innermost `jit`."""
    chain = levels.active_traces()
    above = [i + 1 for i, trace in enumerate(chain) if levels.made(trace, tracer)]
    dynamic = [i for i, trace in enumerate(chain) if levels.is_dynamic(trace)]
    for trace in chain[max(above + dynamic) :]:
        if isinstance(trace, Dispatcher):
            tracer = trace.main.with_cur_sublevel().full_raise(tracer)
    return tracer

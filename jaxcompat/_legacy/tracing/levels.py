"""The old stack of traces, read off today's chain of parent traces."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary, ref

from jaxcompat._jax import binding, core
from jaxcompat._jax import partial_eval as pe
from jaxcompat._legacy.tracing.axes import AxisEnvFrame


@dataclass(frozen=True, order=True)
class Sublevel:
    level: int

    def __repr__(self) -> str:
        return str(self.level)


class _Calls(threading.local):
    depth = 0


_calls = _Calls()


def cur_sublevel() -> Sublevel:
    return Sublevel(_calls.depth)


def sublevel_counting_jits(real: Callable[[], Any]) -> Any:
    """Until 0.4.4 `jit` was a call, and each call opened a sublevel."""
    sublevel = real()
    if sublevel.level:  # The calls that reach an old interpreter are counted already.
        return sublevel
    return type(sublevel)(sum(is_jit for _, is_jit in binding.staged_functions()))


def top_trace_across_jits(real: Callable[..., Any], xs: Sequence[Any], *rest: Any) -> Any:
    """Until 0.4.4 a `jit` stayed at the level of the code around it, as flax relies on."""
    trace = real(xs, *rest)
    if not len(xs) and (staged := binding.staged_functions()) and staged[-1][0] == trace.level:
        own = max((level for level, is_jit in staged if not is_jit), default=0)
        trace.level = own - sum(is_jit for level, is_jit in staged if level < own)
    return trace


@contextmanager
def new_sublevel() -> Iterator[None]:
    _calls.depth += 1
    try:
        yield
    finally:
        _calls.depth -= 1


class MainTrace:
    """Stands for one run of an interpreter, which has a `Trace` at each sublevel."""

    def __init__(self, level: int, trace_type: type, **payload: Any) -> None:
        self.level, self.trace_type, self.payload = level, trace_type, payload

    def with_cur_sublevel(self) -> Any:
        return self.trace_type(self, cur_sublevel(), **self.payload)

    def __repr__(self) -> str:
        return f"MainTrace({self.level},{self.trace_type.__name__})"


class _MainOfJax(MainTrace):
    """Stands for one of JAX's own traces that has no tag."""


_mains: WeakKeyDictionary[Any, MainTrace] = WeakKeyDictionary()


def main_of(trace: Any) -> MainTrace:
    """Returns the same object each time, since old code compares mains with `is`."""
    # Old code picks out a transformation's tracers with `tracer._trace.main is main`, so where JAX
    # answers that with a tag, the tag has to be the main.
    main = trace.main
    if isinstance(main, MainTrace):
        return main
    if main is None:
        main = _mains.get(trace) or _mains.setdefault(trace, _MainOfJax(0, type(trace)))
    # A strong reference would count as a leak of the trace.
    reference = ref(trace)
    main.level, main.trace_type = level_of(trace), type(trace)
    main.with_cur_sublevel = lambda: _Leveled(reference())
    return main


def main_of_any_trace(trace: Any, todays: Any) -> Any:
    return main_of(trace)


class _Leveled:
    """Wraps one of JAX's own traces, to add the attributes that its slots have no room for."""

    def __init__(self, trace: Any) -> None:
        self._trace, self.level, self.sublevel = trace, level_of(trace), cur_sublevel()
        self.main = main_of(trace)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._trace)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._trace, name)

    def __repr__(self) -> str:
        return f"{type(self._trace).__name__}(level={self.level}/{self.sublevel})"


def active_traces() -> list[Any]:
    """The traces that a primitive would pass through, from evaluation up to the current one."""
    return binding.chain_to(core.trace_ctx.trace)


def level_of(trace: Any) -> int:
    return len(binding.chain_to(trace)) - 1


def is_dynamic(trace: Any) -> bool:
    """Whether the trace was given primitives even if none of their arguments was its tracer."""
    is_builtin = isinstance(trace, core.EvalTrace | pe.DynamicJaxprTrace)
    return is_builtin or getattr(trace, "takes_every_primitive", False)


def made(trace: Any, value: object) -> bool:
    """Whether `value` is a tracer of `trace`, or of another trace in the same transformation."""
    if not isinstance(value, core.Tracer):
        return False
    main = getattr(trace, "main", None)
    return value._trace is trace or (main is not None and value._trace.main is main)


def find_top_trace(real: Callable[..., Any], xs: Sequence[Any], axis_names: Any = None) -> Any:
    """Today's function gives the current trace, whether or not it made any of `xs`."""
    traces = reversed(active_traces())
    top = next(trace for trace in traces if is_dynamic(trace) or any(made(trace, x) for x in xs))
    return main_of(top).with_cur_sublevel()


class TraceStack:
    @property
    def stack(self) -> list[MainTrace]:
        return [main_of(trace) for trace in active_traces()]

    @property
    def dynamic(self) -> MainTrace:
        return main_of(next(filter(is_dynamic, reversed(active_traces()))))

    def next_level(self) -> int:
        return len(active_traces())


class TraceState:
    """A read-only view: assigning to it raises."""

    __slots__ = ()
    trace_stack = TraceStack()

    @property
    def substack(self) -> list[Sublevel]:
        return [Sublevel(depth) for depth in range(_calls.depth + 1)]

    @property
    def axis_env(self) -> list[Any]:
        sizes = core.trace_ctx.axis_env.axis_sizes
        return [AxisEnvFrame(name, size, None) for name, size in sizes.items()]


class ThreadLocalState:
    __slots__ = ()
    trace_state = TraceState()


thread_local_state = ThreadLocalState()

level = property(level_of)
sublevel = property(lambda trace: cur_sublevel())

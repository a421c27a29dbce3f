"""Assertions about errors, jaxprs and compilations."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import jax

from jaxcompat._jax import api_util, core

_COMPILATION = "/jax/core/compile/backend_compile_duration"


def check_raises_regexp(thunk: Callable[[], Any], err_type: Any, pattern: str) -> None:
    try:
        thunk()
    except err_type as error:
        if not re.match(pattern, str(error)):
            raise AssertionError(f"{str(error)!r} does not start with {pattern!r}") from error
    else:
        raise AssertionError(f"{err_type} was not raised")


def check_raises(thunk: Callable[[], Any], err_type: Any, msg: str) -> None:
    check_raises_regexp(thunk, err_type, re.escape(msg))


@contextmanager
def ignore_warning(**kw: Any) -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", **kw)
        yield


def iter_eqns(jaxpr: Any) -> Iterator[Any]:
    yield from jaxpr.eqns
    for inner in core.subjaxprs(jaxpr):
        yield from iter_eqns(inner)


def assert_dot_precision(expected_precision: Any, fun: Callable[..., Any], *args: Any) -> None:
    for equation in iter_eqns(jax.make_jaxpr(fun)(*args).jaxpr):
        if equation.primitive is jax.lax.dot_general_p:
            found = equation.params["precision"]
            if found not in (expected_precision, (expected_precision,) * 2):
                raise AssertionError(f"Unexpected precision: {expected_precision} != {found}")


@cache
def _counters() -> dict[int, list[int]]:
    """The counts in progress. One listener serves them all, as not every JAX can remove one."""
    counters: dict[int, list[int]] = {}

    def listen(event: str, duration: float, **details: Any) -> None:
        for count in counters.values() if event == _COMPILATION else ():
            count[0] += 1

    api_util.register_event_duration_secs_listener(listen)
    return counters


@contextmanager
def count_jit_and_pmap_compiles() -> Iterator[list[int]]:
    count = [0]
    _counters()[id(count)] = count
    try:
        yield count
    finally:
        del _counters()[id(count)]


@contextmanager
def count_primitive_compiles() -> Iterator[list[int]]:
    jax.clear_caches()
    with count_jit_and_pmap_compiles() as count:
        yield count


@contextmanager
def assert_num_jit_and_pmap_compilations(times: int) -> Iterator[None]:
    with count_jit_and_pmap_compiles() as count:
        yield
    if count != [times]:
        raise AssertionError(f"Expected exactly {times} XLA compilations, but executed {count[0]}")

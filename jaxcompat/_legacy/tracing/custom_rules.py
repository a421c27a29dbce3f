"""`custom_jvp_call` and `custom_vjp_call` as old traces take them apart and bind them again."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from jaxcompat._jax import ad, binding
from jaxcompat._jax import linear_util as lu
from jaxcompat._legacy.tracing.linear_util import wrap_init

Function = Callable[..., Any]


class _Backward(lu.WrappedFun):
    """Some releases gave traces a `WrappedFun`, and others a plain function."""

    def __init__(self, function: Function) -> None:
        wrapped = wrap_init(function)
        for name in lu.WrappedFun.__slots__:
            setattr(self, name, getattr(wrapped, name))

    def __call__(self, *args: Any) -> Any:
        return self.call_wrapped(*args)


def unwrapped(rule: Any) -> Function:
    return rule.call_wrapped if isinstance(rule, lu.WrappedFun) else rule


def old_backward(bwd: Any, *, has_logs: bool = ad.BWD_RETURNS_LOGS) -> _Backward:
    call = unwrapped(bwd)
    return _Backward((lambda *args: call(*args)[0]) if has_logs else call)


def todays_backward(bwd: Any) -> Any:
    call = unwrapped(bwd)
    todays = (lambda *args: (call(*args), None)) if ad.BWD_RETURNS_LOGS else call
    return wrap_init(todays) if ad.BWD_IS_WRAPPED else todays


def call_hook(hook: Function, /, *args: Any, **params: Any) -> Any:
    """Leave out the parameters that a trace's method predates, unless they are in use."""
    known = inspect.signature(hook).parameters
    return hook(*args, **{name: value for name, value in params.items() if name in known or value})


class OldBinding:
    """Either primitive, with a `bind` that takes the functions ahead of the arguments."""

    def __init__(self, primitive: Any) -> None:
        self._primitive = primitive

    def bind(self, fun: Any, rule: Any, *args: Any, **params: Any) -> Any:
        functions = [fun, rule]
        if "out_trees" in params:
            functions.append(todays_backward(args[0]))
            args = args[1:]
        params = {"symbolic_zeros": False, **params}
        return binding.bind_calling(self._primitive, functions, args, params)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._primitive, name)

    def __eq__(self, other: object) -> bool:
        return self._primitive is getattr(other, "_primitive", other)

    def __hash__(self) -> int:
        return hash(self._primitive)

    def __repr__(self) -> str:
        return repr(self._primitive)

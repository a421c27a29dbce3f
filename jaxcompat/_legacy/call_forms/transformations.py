"""Old forms of `jit`, `checkpoint`, `cond`, callbacks and foreign calls."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import jax

from jaxcompat._jax import core
from jaxcompat._legacy.call_forms.arguments import Function

_JIT_BEFORE_0_2_13 = ("static_argnums", "device", "backend", "donate_argnums")
_JIT_BEFORE_0_7 = (
    "in_shardings",
    "out_shardings",
    "static_argnums",
    "static_argnames",
    "donate_argnums",
    "donate_argnames",
    "keep_unused",
    "device",
    "backend",
    "inline",
)


def jit_with_positional_argnums(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Later releases had shardings in that position, and those are never integers."""
    if len(args) < 2:
        return NotImplemented
    numbers = args[1] if isinstance(args[1], list | tuple | range) else [args[1]]
    if not all(isinstance(number, int) for number in numbers):
        return NotImplemented
    return _with_named_options(real, _JIT_BEFORE_0_2_13, args, kwargs)


def jit_with_positional_shardings(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return _with_named_options(real, _JIT_BEFORE_0_7, args, kwargs)


def _with_named_options(
    real: Function, names: tuple[str, ...], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    if not 1 < len(args) <= len(names) + 1:
        return NotImplemented
    return real(args[0], **dict(zip(names, args[1:], strict=False)), **kwargs)


def jit_with_absent_arguments(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Static or donated arguments that the function does not have were passed over."""
    options = [name for name in kwargs if name.endswith(("_argnums", "_argnames"))]
    if not args or not any(isinstance(kwargs[name], int | str | list | tuple) for name in options):
        return NotImplemented
    fun = args[0]
    try:
        shown = inspect.signature(fun)
        own = inspect.signature(fun, follow_wrapped=False)
    except (TypeError, ValueError):
        return NotImplemented
    if not (corrected := _without_absent(shown, options, kwargs)):
        return NotImplemented
    if own != shown:
        # `wraps` shows another function's parameters, and the wrapper may well take these.
        shown = _open_ended(shown)
        fun = wraps(args[0])(lambda *values, **named: args[0](*values, **named))
        fun.__signature__ = shown  # type: ignore[attr-defined]
        corrected = _without_absent(shown, options, kwargs)
    return real(fun, *args[1:], **{**kwargs, **corrected})


def _without_absent(
    signature: inspect.Signature, options: list[str], kwargs: dict[str, Any]
) -> dict[str, Any]:
    exists = _parameter_test(signature.parameters.values())
    corrected = {}
    for name in options:
        listed = (kwargs[name],) if isinstance(kwargs[name], int | str) else kwargs[name]
        if isinstance(listed, list | tuple) and not all(map(exists, listed)):
            corrected[name] = tuple(filter(exists, listed))
    return corrected


def _open_ended(signature: inspect.Signature) -> inspect.Signature:
    rest = inspect.signature(lambda *further_args, **further_kwargs: None).parameters.values()
    parameters = list(signature.parameters.values())
    parameters += [each for each in rest if all(each.kind != p.kind for p in parameters)]
    return signature.replace(parameters=sorted(parameters, key=lambda each: each.kind))


def jit_warning_of_absent_arguments(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    jitted = jit_with_absent_arguments(real, *args, **kwargs)
    if jitted is not NotImplemented:
        message = f"`jit` ignores the static or donated arguments that {args[0]!r} does not have"
        warnings.warn(message, SyntaxWarning, stacklevel=1)
    return jitted


def _parameter_test(parameters: Iterable[inspect.Parameter]) -> Callable[[Any], bool]:
    kinds = {parameter.name: parameter.kind for parameter in parameters}
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    count = sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds.values())

    def exists(argument: Any) -> bool:
        if isinstance(argument, int):
            return -count <= argument < count or inspect.Parameter.VAR_POSITIONAL in kinds.values()
        if isinstance(argument, str):
            if argument in kinds:
                return kinds[argument] in by_name
            return inspect.Parameter.VAR_KEYWORD in kinds.values()
        return True

    return exists


def concrete_checkpoint(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Nothing today both sees values and recomputes them, so the function is left as it is."""
    if kwargs.get("concrete") is not True:
        return NotImplemented
    return args[0] if args else kwargs["fun"]


def checkpoint_with_traced_statics(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Under `grad`, `ensure_compile_time_eval` could read the value of a static argument."""
    if len(args) != 1 or kwargs.get("static_argnums", ()) == ():
        return NotImplemented
    fun, recomputing = args[0], real(*args, **kwargs)

    @wraps(recomputing)
    def call(*values: Any, **named: Any) -> Any:
        try:
            return recomputing(*values, **named)
        except (jax.errors.ConcretizationTypeError, jax.errors.UnexpectedTracerError):
            if core.trace_state_clean():
                raise
        return fun(*values, **named)

    return call


def cond_with_named_operands(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if (
        "true_operand" not in kwargs
        and "false_operand" not in kwargs
        and not (len(args) == 4 and "false_fun" in kwargs)
    ):
        return NotImplemented

    def cond(
        pred: Any, true_operand: Any, true_fun: Function, false_operand: Any, false_fun: Function
    ) -> Any:
        operands = true_operand, false_operand
        return real(pred, lambda x, _: true_fun(x), lambda _, x: false_fun(x), *operands)

    return cond(*args, **kwargs)


def vectorized_call(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "vectorized" not in kwargs:
        return NotImplemented
    if kwargs.pop("vectorized"):
        kwargs["vmap_method"] = "legacy_vectorized"
    elif kwargs.get("vmap_method") is None:
        kwargs["vmap_method"] = "sequential"
    return real(*args, **kwargs)


def inline_ffi_call(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Operands and attributes now go to the function that `ffi_call` returns."""
    if len(args) < 3:
        return NotImplemented
    names = kwargs.keys() & {"has_side_effect", "vmap_method", "vectorized"}
    options = {"vectorized": False} | {name: kwargs.pop(name) for name in names}
    return vectorized_call(real, *args[:2], **options)(*args[2:], **kwargs)

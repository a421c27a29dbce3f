"""Removed ways to customise differentiation, on the ones that remain."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jax

Function = Callable[..., Any]

primitive_inverses: dict[Any, Function] = {}
primitive_ivjps: dict[Any, Function] = {}


def invertible(fun: Function) -> Function:
    """Ordinary differentiation gives the same gradients, from stored intermediate values."""
    return fun


def definverse(primitive: Any, inverse_rule: Function) -> Function:
    primitive_inverses[primitive] = inverse_rule
    return inverse_rule


class custom_ivjp:
    def __init__(self, fun: Function) -> None:
        self.fun = fun
        self.ivjp: Function | None = None

    def defivjp(self, ivjp: Function) -> None:
        self.ivjp = ivjp

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.fun(*args, **kwargs)


def _pull_back(f: Function, which: tuple[bool, ...], kept: Any, ct: Any, *saved: Any) -> Any:
    given, own = iter(saved), iter(kept)
    return jax.vjp(f, *(next(given if is_saved else own) for is_saved in which))[1](ct)


def saved_input_vjp(f: Function, which: Sequence[bool], *primals: Any, **checks: bool) -> Any:
    """The pullback is given the primals that `which` marks, and runs `f` again on them."""
    kept = [each for each, is_saved in zip(primals, which, strict=True) if not is_saved]
    return f(*primals), jax.tree_util.Partial(partial(_pull_back, f, tuple(which)), kept)

"""`custom_remat`."""

from __future__ import annotations

from typing import Any

import jax

from jaxcompat._legacy.custom_rules.staged import Function


def custom_remat(
    f: Function,
    f_fwd: Function,
    f_rem: Function,
    f_bwd: Function,
    *,
    static_argnums: Any = (),
    static_argnames: Any = (),
) -> Function:
    """`f_fwd` saves, `f_rem` recomputes from what was saved, and `f_bwd` pulls back."""
    if static_argnums not in ((), None) or static_argnames:
        raise NotImplementedError("Bind the static arguments with `functools.partial`.")
    function = jax.custom_vjp(f)

    def forward(*args: Any) -> Any:
        result, saved = f_fwd(None, *args)
        return result, (saved, args)

    def backward(kept: Any, cotangent: Any) -> Any:
        saved, args = kept
        return f_bwd(f_rem(saved, *args)[1], cotangent)

    function.defvjp(forward, backward)
    return function

"""An array in the place of a dtype, which stood for its own."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax

from jaxcompat._jax import backends, patching

Function = Callable[..., Any]


def accept() -> None:
    """Every function of JAX's that takes a `dtype` hands it to this one."""

    def around(check: Function) -> Function:
        def check_its_dtype(dtype: Any, *args: Any, **kwargs: Any) -> Any:
            return check(dtype.dtype if isinstance(dtype, jax.Array) else dtype, *args, **kwargs)

        return check_its_dtype

    patching.wrap(backends.dtypes, "check_and_canonicalize_user_dtype", around)

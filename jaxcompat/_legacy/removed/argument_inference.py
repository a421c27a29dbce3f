"""Matches argument numbers with argument names."""

from __future__ import annotations

import inspect
from typing import Any

from jaxcompat._jax import api_util


def infer_argnums_and_argnames(sig: Any, argnums: Any, argnames: Any) -> Any:
    """`sig` is a signature or, as it was before 0.3.14, the function itself."""
    return api_util.infer_argnums_and_argnames(
        inspect.signature(sig) if callable(sig) else sig, argnums, argnames
    )

"""A single row of observations, which counted as one variable."""

from __future__ import annotations

from typing import Any

import numpy as np

from jaxcompat._legacy.old_results.handlers import (
    Function,
)


def _as_one_variable(
    real: Function, m: Any, y: Any, rowvar: bool, *args: Any, **kwargs: Any
) -> Any:
    if rowvar or np.ndim(m) != 2 or np.shape(m)[0] != 1:
        return NotImplemented
    return real(m[0], y, rowvar, *args, **kwargs)


def cov(
    real: Function, /, m: Any, y: Any = None, rowvar: bool = True, *args: Any, **kwargs: Any
) -> Any:
    return _as_one_variable(real, m, y, rowvar, *args, **kwargs)


def corrcoef(real: Function, /, x: Any, y: Any = None, rowvar: bool = True, **kwargs: Any) -> Any:
    return _as_one_variable(real, x, y, rowvar, **kwargs)

"""`dctn` and `idctn`, which transformed every axis however few sizes they were given."""

from __future__ import annotations

from typing import Any

import numpy as np

from jaxcompat._legacy.old_results.handlers import Function, for_old_signature


@for_old_signature
def over_every_axis(
    real: Function, /, x: Any, type: int = 2, s: Any = None, axes: Any = None, norm: Any = None
) -> Any:
    if s is None or axes is not None or len(s) >= np.ndim(x):
        return NotImplemented
    return real(x, type, (*s, *x.shape[len(s) :]), tuple(range(x.ndim)), norm)

"""Old arguments and results of `scipy.optimize`."""

from __future__ import annotations

from typing import Any

import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function, converting


def _doubled(start: Any) -> Any:
    """JAX's arrays are narrow, and SciPy now searches in the precision of the start."""
    array = np.asarray(start)
    return array.astype(float) if array.dtype in (np.float16, np.float32) else start


in_double_precision = converting("x0", 1, _doubled)
from_flat_start = converting("x0", 1, lambda x0: np.ravel(x0) if np.ndim(x0) > 1 else x0)


def _is_simplex(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    return str(args[3] if len(args) > 3 else kwargs.get("method")).lower() == "nelder-mead"


def simplex_in_double_precision(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    is_changed = _is_simplex(args, kwargs)
    return in_double_precision(real, *args, **kwargs) if is_changed else NotImplemented


def others_in_double_precision(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    is_changed = not _is_simplex(args, kwargs)
    return in_double_precision(real, *args, **kwargs) if is_changed else NotImplemented


def simplex_tolerances(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    options, renamed = kwargs.get("options") or {}, {"xtol": "xatol", "ftol": "fatol"}
    if not _is_simplex(args, kwargs) or renamed.keys().isdisjoint(options):
        return NotImplemented
    older = {new: options[old] for old, new in renamed.items() if old in options}
    rest = {name: value for name, value in options.items() if name not in renamed}
    return real(*args, **{**kwargs, "options": {**older, **rest}})


def ignoring_bounds(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """The default method, Brent's, has no use for them."""
    if len(args) > 4 or "method" in kwargs or (len(args) < 3 and "bounds" not in kwargs):
        return NotImplemented
    kwargs.update(zip(("bounds", "args"), args[2:], strict=False))
    return real(*args[:2], **{**kwargs, "bounds": None})

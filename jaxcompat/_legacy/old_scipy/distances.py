"""The Jaccard distance of numbers that are not all 0 or 1."""

from __future__ import annotations

from typing import Any

import numpy as np

from jaxcompat._legacy.call_forms.arguments import Function


def _of_numbers(u: Any, v: Any, w: Any = None) -> Any:
    u, v, weights = np.asarray(u), np.asarray(v), 1.0 if w is None else np.asarray(w)
    in_either = np.sum(weights * ((u != 0) | (v != 0)))
    return np.sum(weights * (u != v)) / in_either if in_either else 0.0


def _are_bits(*arrays: Any) -> bool:
    return all(np.isin(each, (0, 1)).all() for each in arrays)


def jaccard(real: Function, /, u: Any, v: Any, w: Any = None) -> Any:
    # SciPy's own function checks the shapes and the weights.
    todays = real(u, v, w)
    return todays if _are_bits(u, v) else _of_numbers(u, v, w)


def by_jaccard(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """For `pdist` and `cdist`, whose metric comes after the arrays."""
    arrays = [each for each in args if not isinstance(each, str)]
    metric = kwargs.pop("metric", None) if len(arrays) == len(args) else args[-1]
    named = (kwargs[name] for name in ("X", "XA", "XB") if name in kwargs)
    if metric != "jaccard" or _are_bits(*arrays, *named):
        return NotImplemented
    return real(*arrays, metric=_of_numbers, **kwargs)

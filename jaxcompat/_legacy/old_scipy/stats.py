"""Old arguments, results and functions of `scipy.stats`."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
import scipy

from jaxcompat._legacy.call_forms.arguments import Function, converting


def _in_own_dtype(result: Any, array: Any) -> Any:
    """SciPy 1.11 widens the mode of narrow numbers."""
    return result._replace(mode=result.mode.astype(array.dtype)) if array.size else result


def mode(real: Function, /, a: Any, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
    array = np.atleast_1d(a if hasattr(a, "mask") else np.asarray(a))
    if len(args) > 1 or kwargs.get("keepdims") is not None:
        return _in_own_dtype(real(a, axis, *args, **kwargs), array)
    kwargs.pop("keepdims", None)
    array, axis = (array.ravel(), 0) if axis is None else (array, axis)
    if not array.size:
        return real([0])._replace(mode=np.array([]), count=np.array([]))
    if np.issubdtype(array.dtype, np.number):
        return _in_own_dtype(real(array, axis, *args, keepdims=True, **kwargs), array)
    # Booleans and strings are counted by their ranks.
    values, ranks = np.unique(array, return_inverse=True)
    result = real(ranks.reshape(array.shape), axis, keepdims=True)
    return result._replace(mode=values[result.mode])


class MannwhitneyuResult(NamedTuple):
    statistic: float
    pvalue: float


def mannwhitneyu(
    real: Function,
    /,
    x: Any,
    y: Any,
    use_continuity: bool = True,
    alternative: Any = None,
    **newer: Any,
) -> Any:
    """The test was always asymptotic, and by default gave the smaller U and half the p-value."""
    if newer:
        return NotImplemented
    if alternative in ("less", "greater"):
        return real(x, y, use_continuity, alternative, method="asymptotic")
    sides = [
        real(*pair, use_continuity, "greater", method="asymptotic") for pair in ((x, y), (y, x))
    ]
    smaller, larger = sorted(sides, key=lambda side: side.statistic)
    tail = min(larger.pvalue, 1 - larger.pvalue)
    if alternative is None:
        return MannwhitneyuResult(smaller.statistic, tail)
    return MannwhitneyuResult(sides[0].statistic, 2 * tail)


def _wilcoxon(most_exact: int) -> Function:
    def handler(real: Function, /, x: Any, y: Any = None, *args: Any, **kwargs: Any) -> Any:
        asked = kwargs.pop("method", None) or kwargs.pop("mode", "auto")
        differences = np.asarray(x) if y is None else np.subtract(x, y)
        if len(args) > 3 or asked not in ("auto", "exact") or differences.ndim != 1:
            return NotImplemented
        is_exact = (asked == "exact" or len(differences) <= most_exact) and differences.all()
        return real(x, y, *args, method="exact" if is_exact else "approx", **kwargs)

    return handler


wilcoxon_exact_up_to_25 = _wilcoxon(25)
wilcoxon_exact_up_to_50 = _wilcoxon(50)


def combine_pvalues(
    real: Function, /, pvalues: Any, method: str = "fisher", *args: Any, **kwargs: Any
) -> Any:
    if method not in ("pearson", "tippett"):
        return NotImplemented
    statistic, pvalue = real(pvalues, method, *args, **kwargs)
    return -statistic if method == "pearson" else statistic, 1 - pvalue


def circvar(
    real: Function, /, samples: Any, high: Any = 2 * np.pi, low: Any = 0, *args: Any, **kwargs: Any
) -> Any:
    """The circular variance was the square of `circstd`."""
    return scipy.stats.circstd(samples, high, low, *args, **kwargs) ** 2


def _for_constants(result: Any, a: Any, axis: Any, value: float) -> Any:
    is_constant = np.size(a) and np.ptp(np.asarray(a, float), axis) == 0
    return np.where(is_constant, value, result)[()] if np.any(is_constant) else result


def skew(real: Function, /, a: Any, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
    return _for_constants(real(a, axis, *args, **kwargs), a, axis, 0.0)


def kurtosis(
    real: Function, /, a: Any, axis: Any = 0, fisher: bool = True, *args: Any, **kwargs: Any
) -> Any:
    result = real(a, axis, fisher, *args, **kwargs)
    return _for_constants(result, a, axis, -3.0 if fisher else 0.0)


def rankdata(real: Function, /, a: Any, method: str = "average", **kwargs: Any) -> Any:
    ranks = real(a, method, **kwargs)
    is_whole = method != "average" and not np.isnan(ranks).any()
    return ranks.astype(np.int64 if is_whole else float)


def nan_ranks_last(real: Function, /, a: Any, method: str = "average", **kwargs: Any) -> Any:
    """Each NaN had a rank of its own, after the numbers."""
    array = np.asarray(a)
    if "nan_policy" in kwargs or array.dtype.kind != "f" or not np.isnan(array).any():
        return NotImplemented
    is_nan = np.isnan(array)
    order = np.unique(array, return_inverse=True)[1].reshape(array.shape)
    order[is_nan] = array.size + np.arange(is_nan.sum())
    return real(order, method, **kwargs)


def binned_statistic(
    real: Function, /, x: Any, values: Any, statistic: Any = "mean", *args: Any, **kwargs: Any
) -> Any:
    """An empty bin had a standard deviation of 0."""
    if statistic != "std":
        return NotImplemented
    result = real(x, values, statistic, *args, **kwargs)
    result.statistic[real(x, values, "count", *args, **kwargs).statistic == 0] = 0
    return result


def pearsonr(real: Function, /, x: Any, y: Any, **kwargs: Any) -> Any:
    if not any(getattr(each, "dtype", None) in (np.float16, np.float32) for each in (x, y)):
        return NotImplemented
    return real(np.asarray(x, float), np.asarray(y, float), **kwargs)


def linregress_of_pairs(real: Function, /, x: Any, y: Any = None, *args: Any, **kwargs: Any) -> Any:
    if y is not None:
        return NotImplemented
    table = np.asarray(x)
    first, second = table if len(table) == 2 else table.T
    return real(first, second, *args, **kwargs)


raw_scale = converting("scale", 3, lambda scale: 1.0 if str(scale) == "raw" else scale)


def binom_test(x: Any, n: Any = None, p: float = 0.5, alternative: str = "two-sided") -> Any:
    successes, *failures = map(int, np.ravel(x))
    trials = successes + failures[0] if failures else int(n)
    return scipy.stats.binomtest(successes, trials, p, alternative).pvalue


def median_absolute_deviation(
    x: Any,
    axis: Any = 0,
    center: Function = np.median,
    scale: float = 1.4826,
    nan_policy: str = "propagate",
) -> Any:
    """This function multiplied by `scale`, where its successor divides by it."""
    return scipy.stats.median_abs_deviation(x, axis, center, 1 / scale, nan_policy)


def itemfreq(a: Any) -> Any:
    return np.column_stack(np.unique(a, return_counts=True))

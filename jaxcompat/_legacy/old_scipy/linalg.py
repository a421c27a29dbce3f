"""Old arguments and results of `scipy.linalg`, and of the iterative solvers."""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy

from jaxcompat._legacy.call_forms.arguments import Function


def _with_estimate(estimate: Function) -> Function:
    """With `disp=False`, a function of a matrix also gave an estimate of its error."""

    def handler(real: Function, /, A: Any, *args: Any, **kwargs: Any) -> Any:
        if not args and not kwargs:
            return NotImplemented
        is_displayed = args[0] if args else kwargs.get("disp", True)
        result = real(A)
        return result if is_displayed else (result, estimate(np.asarray(A), result))

    return handler


def _error_of_root(matrix: Any, root: Any) -> Any:
    if not np.isfinite(root).all():
        return np.inf
    return float(np.linalg.norm(root @ root - matrix) ** 2 / np.linalg.norm(matrix))


def _error_of_logarithm(matrix: Any, logarithm: Any) -> Any:
    return np.linalg.norm(scipy.linalg.expm(logarithm) - matrix, 1) / np.linalg.norm(matrix, 1)


sqrtm = _with_estimate(_error_of_root)
logm = _with_estimate(_error_of_logarithm)


def expm_of_sparse(real: Function, /, A: Any) -> Any:
    return scipy.sparse.linalg.expm(A) if scipy.sparse.issparse(A) else NotImplemented


def solve_positive(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "sym_pos" not in kwargs:
        return NotImplemented
    if kwargs.pop("sym_pos"):
        kwargs["assume_a"] = "pos"
    return real(*args, **kwargs)


def solve_with_old_places(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if not 2 < len(args) < 7:
        return NotImplemented
    names = ("sym_pos", "lower", "overwrite_a", "overwrite_b")
    named = {"sym_pos": False, **dict(zip(names, args[2:], strict=False)), **kwargs}
    return solve_positive(real, *args[:2], **named)


def solve_along_first_axis(real: Function, /, a: Any, b: Any, *args: Any, **kwargs: Any) -> Any:
    if np.ndim(a) != 2 or np.ndim(b) < 3:
        return NotImplemented
    return real(a, np.reshape(b, (len(b), -1)), *args, **kwargs).reshape(np.shape(b))


def without_residual(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    solution, residuals, rank, values = real(*args, **kwargs)
    is_deficient = np.ndim(rank) == 0 and rank < len(solution)
    return solution, np.empty(0) if is_deficient else residuals, rank, values


def flattened(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    def flat(value: Any) -> Any:
        return value if value is None else np.asarray(value).ravel()

    if all(np.ndim(value) < 2 for value in (*args, *kwargs.values())):
        return NotImplemented
    return real(*map(flat, args), **{name: flat(value) for name, value in kwargs.items()})


def _cut_off(kwargs: dict[str, Any]) -> Any:
    cond, rcond = kwargs.pop("cond", None), kwargs.pop("rcond", None)
    return cond if rcond is None else rcond


def relative_cut_off(real: Function, /, a: Any, *args: Any, **kwargs: Any) -> Any:
    names = ("cond", "rcond", "return_rank", "check_finite")
    kwargs.update(zip(names, args, strict=False))
    if (cut_off := _cut_off(kwargs)) is not None:
        kwargs["rtol"] = cut_off
    return real(a, **kwargs)


def absolute_cut_off(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if "cond" not in kwargs and "rcond" not in kwargs:
        return NotImplemented
    if (cut_off := _cut_off(kwargs)) not in (None, -1):
        kwargs = {"atol": cut_off, "rtol": 0.0, **kwargs}
    return real(*args, **kwargs)


def pinv2(a: Any, cond: float | None = None, rcond: float | None = None, **options: Any) -> Any:
    return absolute_cut_off(scipy.linalg.pinv, a, cond=cond, rcond=rcond, **options)


def _tolerance(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    return args[1] if len(args) > 1 else kwargs.get("tol", kwargs.get("rtol", 1e-5))


def keep_close_start(real: Function, /, A: Any, b: Any, *args: Any, **kwargs: Any) -> Any:
    """Without `atol`, a solver did nothing if the first residual was below `tol` itself."""
    if kwargs.get("atol") not in (None, "legacy"):
        return NotImplemented
    kwargs.pop("atol", None)
    operator, target = scipy.sparse.linalg.aslinearoperator(A), np.asarray(b).ravel()
    start = args[0] if args else kwargs.get("x0")
    residual = target if start is None else target - operator.matvec(np.ravel(start))
    if np.linalg.norm(residual) > _tolerance(args, kwargs):
        return real(A, b, *args, **kwargs)
    dtype = np.result_type(operator.dtype, target, np.float32)
    return np.zeros(len(target), dtype) if start is None else np.array(start, dtype).ravel(), 0


def absolute_like_relative(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("atol") is not None:
        return NotImplemented
    return real(*args, **{**kwargs, "atol": _tolerance(args[2:], kwargs)})


A = property(lambda matrix: matrix.toarray())
H = property(lambda matrix: matrix.conjugate().transpose())


def with_class_defaults(operator: Any) -> Any:
    """A subclass needed to set only `shape` and `dtype`. The class stays SciPy's own."""
    plain = operator((1, 1), matvec=abs, dtype=float)
    for name in vars(plain).keys() & {"ndim", "_xp"}:
        setattr(operator, name, getattr(plain, name))
    return operator

"""Changed calls of `scipy.linalg` and `scipy.sparse.linalg`."""

from typing import Any

from jaxcompat._catalog.entries.scipy._forms import OURS, differs, passed, places, raises
from jaxcompat._catalog.model import APPROXIMATE
from jaxcompat._catalog.signs import Omitted, Passed

_EIGH = "a b * lower {}overwrite_a overwrite_b turbo eigvals type check_finite"
_SUBSET: dict[str, Any] = {"renamed": {"eigvals": "subset_by_index"}, "dropped": {"turbo": None}}
_ABSOLUTE: dict[str, Any] = {
    "summary": "`cond` and `rcond` were removed.",
    "advice": "Pass the value as `atol`, with `rtol=0`.",
    "signs": passed("cond", "rcond"),
}
_TOL = {"tol": "rtol"}

_DENSE = [
    *raises(
        "linalg: sqrtm",
        "1.18",
        "linalg.sqrtm",
        refinement="leave_out_the_error",
        summary="`disp` and `blocksize` were removed. With `disp=False` it also gave an error.",
        advice="Leave them out, and take the result as the root.",
        signs=(Passed("disp", 1), Passed("blocksize")),
        fidelity=APPROXIMATE,
        difference="For a matrix with no root, only some of the entries are not finite",
    ),
    *raises(
        "linalg: logm",
        "1.18",
        "linalg.logm",
        refinement="leave_out_the_error",
        summary="`disp` was removed. With `disp=False` it also gave an error.",
        advice="Leave it out, and take the result as the logarithm.",
        signs=(Passed("disp", 1),),
    ),
    *raises(
        "sparse.linalg: LinearOperator",
        "1.18",
        replace=f"{OURS}.linalg.with_class_defaults",
        summary="A subclass must call its `__init__`. It was enough to set `shape` and `dtype`.",
        advice="Call `super().__init__(dtype, shape)`.",
        hint=r"class \w+\(.*LinearOperator",
    ),
    *raises(
        "linalg: expm",
        "1.9",
        "linalg.expm_of_sparse",
        summary="It no longer takes a sparse matrix.",
        advice="Use `scipy.sparse.linalg.expm`.",
    ),
    *raises("linalg: eigh", "1.14", **places(_EIGH.format("eigvals_only ")), **_SUBSET),
    *raises("linalg: eigvalsh", "1.14", **places(_EIGH.format("")), **_SUBSET),
    *raises("linalg: solve solve_banded solve_triangular", "1.9", dropped={"debug": None}),
    *differs(
        "linalg: solve",
        "1.11",
        "linalg.solve_with_old_places",
        summary="The third argument is `lower`. It was `sym_pos`.",
        advice="Name the arguments, and pass `assume_a='pos'` for `sym_pos=True`.",
        signs=(Passed("", 2),),
    ),
    *raises(
        "linalg: solve",
        "1.11",
        "linalg.solve_positive",
        refinement="assume_positive",
        summary="`sym_pos` was removed.",
        advice="Pass `assume_a='pos'`.",
        signs=passed("sym_pos"),
    ),
    *differs(
        "linalg: solve",
        "1.16",
        "linalg.solve_along_first_axis",
        summary="A `b` of three or more axes is a batch of matrices. Its first axis was the rows.",
        advice="Reshape `b` to two axes, and the solution back.",
    ),
    *differs(
        "linalg: lstsq",
        "1.18",
        "linalg.without_residual",
        summary="The residual of a matrix that lacks full rank is NaN. It was an empty array.",
        advice="Test the rank.",
    ),
    *(
        entry
        for name, release in (("circulant", "1.15"), ("toeplitz", "1.17"))
        for entry in differs(
            f"linalg: {name}",
            release,
            "linalg.flattened",
            summary="An argument of several axes is a batch. It was flattened.",
            advice="Pass `numpy.ravel` of it.",
        )
    ),
    *differs(
        "linalg: pinv",
        "1.7",
        "linalg.relative_cut_off",
        summary="`cond` and `rcond` were relative to the largest singular value.",
        advice="Pass the value as `rtol`.",
        signs=(Passed("cond", 1), Passed("rcond")),
    ),
    *raises("linalg: pinv", "1.14", "linalg.absolute_cut_off", **_ABSOLUTE),
    *raises("linalg: pinv", "1.14", **places("a * atol rtol return_rank check_finite")),
    *raises("linalg: pinvh", "1.10", "linalg.absolute_cut_off", **_ABSOLUTE),
]

_ITERATIVE = [
    *(
        entry
        for names, signature in {
            "bicg bicgstab cg cgs": "tol maxiter M callback atol",
            "gcrotmk lgmres tfqmr": "tol maxiter M callback",
            "minres": "shift tol maxiter M callback show check",
            "qmr": "tol maxiter M1 M2 callback atol",
        }.items()
        for entry in raises(
            f"sparse.linalg: {names}", "1.14", **places(f"A b x0 * {signature}"), renamed=_TOL
        )
    ),
    *raises(
        "sparse.linalg: gmres",
        "1.14",
        **places("A b x0 * tol restart maxiter M callback restrt atol"),
        renamed={**_TOL, "restrt": "restart"},
    ),
    *differs(
        "sparse.linalg: bicg bicgstab cg cgs gmres qmr",
        "1.12",
        "linalg.keep_close_start",
        summary="Without `atol`, it returned the start if the first residual was below `tol`.",
        advice="Test the first residual yourself.",
    ),
    *differs(
        "sparse.linalg: gcrotmk lgmres",
        "1.14",
        "linalg.absolute_like_relative",
        summary="`atol` defaulted to `tol`.",
        advice="Pass `atol`.",
        signs=(Omitted("atol"),),
    ),
    *differs("sparse.linalg: lsqr", "1.8", defaults=(("atol", 3, 1e-8), ("btol", 4, 1e-8))),
]

ENTRIES = [*_DENSE, *_ITERATIVE]

"""The iterative solvers, whose answers and gradients changed."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT
from jaxcompat._catalog.results import changed
from jaxcompat._catalog.signs import ALWAYS, Passed

_MODULE = "jax.scipy.sparse.linalg"

ENTRIES = [
    *changed(
        _MODULE,
        "cg",
        "0.12.1",
        "iterative_solvers.cg",
        "It stops where the operator is not positive definite, and a gradient's solve starts from "
        "zero. It also solved negative definite and indefinite systems, and started from `x0`.",
        "Negate a negative definite system, and give an indefinite one to `gmres`.",
        signs=ALWAYS,
        fidelity=EXACT,
    ),
    *changed(
        _MODULE,
        "bicgstab",
        "0.12.1",
        "iterative_solvers.bicgstab",
        "A gradient's solve starts from zero. It started from `x0`.",
        "Allow enough iterations for the solve to converge.",
        since="0.2.10",
        signs=(Passed("x0", 2),),
        fidelity=EXACT,
    ),
    *changed(
        _MODULE,
        "gmres",
        "0.12.2",
        "iterative_solvers.gmres",
        "In a gradient's solve, `tol` is relative to the cotangent. It was relative to `b`.",
        "Pass `tol=0` and `atol=tol * jax.numpy.linalg.norm(b)`.",
        since="0.2.7",
        fidelity=APPROXIMATE,
        difference="With `solve_method='incremental'`, that solve may restart at another step.",
    ),
]

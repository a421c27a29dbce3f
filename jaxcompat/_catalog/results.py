"""A short way to write the entries for results that changed."""

from __future__ import annotations

from typing import Any

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import APPROXIMATE, OldResult
from jaxcompat._catalog.signs import ALWAYS

HANDLERS = "jaxcompat._legacy.old_results"
CHOLESKY_GRADIENT = "The gradient lies in the triangle that is read. It used to fill the matrix."
INTEGERS_BECAME_DEFAULT_FLOATS = (
    "Python integers give a weakly typed float, which no longer widens half-precision arrays, and "
    "in 64-bit mode narrow integers give float32. Both used to give the default float dtype."
)
RESULTS_BECAME_WEAK = (
    "A result that takes its dtype from a Python number is weakly typed, and so no longer widens "
    "a narrower array that it meets."
)
STATE_THE_DTYPE = "Give the result a dtype with `astype`."


def changed(
    module: str, names: str, release: str, handler: str, summary: str, advice: str, **fields: Any
) -> list[OldResult]:
    """Functions of `module`, separated by spaces, whose old result one handler gives."""
    fields.update(handler=f"{HANDLERS}.{handler}", summary=summary, advice=advice)
    return [OldResult(f"{module}.{name}", release, **fields) for name in names.split()]


def promoted_integers(
    module: str, names: str, handler: str = "integers_as_default_floats", **fields: Any
) -> list[OldResult]:
    return changed(
        module,
        names,
        "0.3.14",
        f"dtypes.{handler}",
        INTEGERS_BECAME_DEFAULT_FLOATS,
        "Convert integer arguments with `jax.numpy.asarray(x, float)`.",
        hint=hints.PRECISION,
        precondition="may_get_integers",
        refinement="convert_integer" if handler == "integers_as_default_floats" else "",
        **fields,
    )


def callback_took_numpy(module: str, name: str, since: str) -> list[OldResult]:
    return changed(
        module,
        name,
        "0.4.27",
        "host_arrays.callback",
        "The callback receives JAX arrays. It used to receive NumPy arrays.",
        "Convert its arguments with `jax.tree_util.tree_map(numpy.asarray, args)`.",
        since=since,
        signs=ALWAYS,
        refinement="rule_out_converting",
        plain_form="give_numpy",
        fidelity=APPROXIMATE,
        difference="outside `jit` it also receives NumPy arrays, where it got the caller's own",
    )

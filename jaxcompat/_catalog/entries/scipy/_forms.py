"""Short ways to write the entries for SciPy's calls."""

from typing import Any

from jaxcompat._catalog.model import EXACT, CallChange, CallForm, OldResult
from jaxcompat._catalog.signs import Passed, Sign

OURS = "jaxcompat._legacy.old_scipy"


def _entries(
    kind: type[CallChange], paths: str, release: str, handler: str, fields: dict[str, Any]
) -> list[CallChange]:
    module, _, names = paths.partition(": ")
    fields = {"fidelity": EXACT, "handler": handler and f"{OURS}.{handler}", **fields}
    return [kind(f"scipy.{module}.{name}", f"{release}.0", **fields) for name in names.split()]


def raises(paths: str, release: str, handler: str = "", **fields: Any) -> list[CallChange]:
    """`paths` is a module of SciPy's and functions in it, as in `linalg: eigh eigvalsh`."""
    return _entries(CallForm, paths, release, handler, fields)


def differs(paths: str, release: str, handler: str = "", **fields: Any) -> list[CallChange]:
    return _entries(OldResult, paths, release, handler, fields)


def places(signature: str) -> dict[str, Any]:
    """The old positional parameters, with a `*` where they must now be named."""
    names = signature.split()
    return {"positional": tuple(n for n in names if n != "*"), "keyword_from": names.index("*")}


def passed(*names: str) -> tuple[Sign, ...]:
    return tuple(map(Passed, names))

"""The kind of union that JAX's type aliases are."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT, OldResult

ENTRIES = [
    OldResult(
        f"jax.typing.{name}",
        "0.11.1",
        since=since,
        replace="jaxcompat._legacy.old_results.unions.as_typing_union",
        summary="It was a `typing.Union`, which `|` can join to a forward reference in quotes.",
        advice=f"Write `Union[{name}, 'Later']`.",
        hint=hints.UNION_WITH_TEXT,
        fidelity=EXACT,
    )
    for name, since in [("ArrayLike", "0.4.4"), ("DTypeLike", "0.4.19")]
]

"""Short ways to write the entries for arguments and inputs that now raise."""

from __future__ import annotations

from typing import Any

from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Fidelity
from jaxcompat._catalog.signs import Written

HANDLERS = "jaxcompat._legacy.call_forms"


def forms(
    module: str, names: str, release: str, handler: str = "", **fields: Any
) -> list[CallForm]:
    """One change to several functions of `module`, separated by spaces."""
    handler = handler and f"{HANDLERS}.{handler}"
    return [
        CallForm(f"{module}.{name}", release, handler=handler, **fields) for name in names.split()
    ]


def keyword_only(path: str, release: str, signature: str, **fields: Any) -> CallForm:
    """`signature` lists the old positional parameters, with a `*` where there now is one."""
    names = signature.split()
    positional = tuple(name for name in names if name != "*")
    return CallForm(path, release, positional=positional, keyword_from=names.index("*"), **fields)


def took_lists(
    module: str, release: str, *, fidelity: Fidelity, **parameters: str
) -> list[CallForm]:
    """For each function, its leading parameters: `_` for one that took no list, `*` for all."""
    entries = []
    for function, names in parameters.items():
        places = tuple((name, place) for place, name in enumerate(names.split()) if name != "_")
        signs = tuple(Written(name, place, "sequence") for name, place in places)
        entries.append(
            CallForm(
                f"{module}.{function}", release, sequences=places, signs=signs, fidelity=fidelity
            )
        )
    return entries


INTEGER_MASK: dict[str, Any] = {
    "summary": "`where` must be boolean. It could be any number, with zero for false.",
    "advice": "Pass `where=mask.astype(bool)`.",
    "fidelity": APPROXIMATE,
    "difference": "before JAX 0.4.36, means and variances divided by the sum of the mask, which "
    "differs if it holds values other than 0 and 1",
}

NONE_PREFIX: dict[str, Any] = {
    "summary": "`None` in the first tree only matches `None`. It used to match any subtree.",
    "advice": "Pass `is_leaf=lambda x: x is None`, and return `None` for such a leaf.",
}

RANK_PROMOTION: dict[str, Any] = {
    "summary": "Where `jax_numpy_rank_promotion` is `'raise'`, operands must have the same rank.",
    "advice": "Broadcast the operands first.",
    "hint": "rank_promotion",
    "fidelity": EXACT,
}

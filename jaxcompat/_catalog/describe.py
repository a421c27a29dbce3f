"""An entry in words, for findings, errors, `explain` and the reference."""

from __future__ import annotations

from jaxcompat._catalog.model import (
    PLACEHOLDER,
    Backport,
    CallChange,
    Entry,
    FlagDefault,
    Member,
    NewForm,
    Patch,
    Removed,
    RemovedFlag,
)
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._catalog.wrapping import needs_dated_mirror

PRODUCTS = {
    "jax": "JAX",
    "jaxlib": "jaxlib",
    "numpy": "NumPy",
    "python": "Python",
    "scipy": "SciPy",
    "setuptools": "setuptools",
}


def what_changed(entry: Entry) -> str:
    """One or two sentences that name the change and its release."""
    product = PRODUCTS[entry.package]
    when = f"{product} {entry.release}"
    if isinstance(entry, Removed) and entry.release is None:
        when = f"{product} {entry.deprecated}"
        return f"`{entry.path}` is deprecated since {when}. {entry.summary}".strip()
    if isinstance(entry, Removed | RemovedFlag) or (isinstance(entry, Member) and entry.restore):
        return f"`{entry.path}` was removed in {when}. {entry.summary}".strip()
    if isinstance(entry, Backport):
        return f"`{entry.path}` was added in {when}. {entry.summary}".strip()
    return f"`{entry.path}` changed in {when}. {details(entry)}".strip()


def details(entry: Entry) -> str:
    """What the change is, without its name and release."""
    if entry.summary:
        return entry.summary
    if isinstance(entry, FlagDefault):
        return f"Its default was `{entry.old_default!r}`."
    return " ".join(_argument_changes(entry)) if isinstance(entry, CallChange) else ""


def _argument_changes(entry: CallChange) -> list[str]:
    if isinstance(entry, NewForm):
        return [f"`{old}` became `{new}`." for new, old in entry.renamed.items()] + [
            f"`{name}` was added." for name in entry.dropped
        ]
    changes = [f"`{old}` became `{new}`." for old, new in entry.renamed.items()]
    if entry.positional:
        changes.append(f"{_listed(entry.positional[entry.keyword_from :])} must be named.")
    if entry.positional_only:
        changes.append(f"{_listed(entry.positional_only)} must be passed by position.")
    changes += [f"`{name}` was removed." for name in entry.dropped]
    if entry.sequences:
        lists = tuple("*args" if name == "*" else name for name, _ in entry.sequences)
        changes.append(f"A list or tuple is no longer accepted for {_listed(lists)}.")
    return changes + [f"`{name}` defaulted to `{old!r}`." for name, _, old in entry.defaults]


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def modern_path(entry: Removed) -> str | None:
    """The public spelling on the newest release, if there is one."""
    for home in entry.homes:
        current = home.until is None if home.package == "numpy" else home.holds_on(NEWEST)
        if home.is_public and current:
            return home.path
    return None


def replacement(entry: Entry) -> str:
    """The modern way, as a sentence. Empty where `what_changed` has already said it."""
    if entry.advice:
        return entry.advice
    if isinstance(entry, Removed) and (path := modern_path(entry)):
        return f"Use `{path}`."
    if isinstance(entry, Removed | Member) and entry.inline:
        is_lambda = entry.inline.startswith("lambda")
        return f"Use `{entry.inline.partition(': ')[2] if is_lambda else entry.inline}`."
    if isinstance(entry, CallChange) and entry.defaults:
        passed = ", ".join(f"{name}={old!r}" for name, _, old in entry.defaults)
        return f"Pass `{passed}` to keep the old result."
    if isinstance(entry, CallChange) and entry.sequences:
        return "Wrap the list in `jax.numpy.asarray`."
    if isinstance(entry, FlagDefault):
        return f"Call `jax.config.update({entry.name!r}, {entry.old_default!r})` at start-up."
    return "It has no public replacement." if isinstance(entry, Removed) else ""


def fidelity(entry: Entry) -> str:
    word = entry.fidelity.value
    return f"{word}: {entry.difference}" if entry.difference else word


def releases(entry: Entry) -> str:
    """The releases that behave the old way."""
    product = PRODUCTS[entry.package]
    if entry.release is None:
        span = f"{product} {entry.since} on" if entry.since else f"every {product}"
    else:
        span = (
            product + (f" from {entry.since}," if entry.since else "") + f" before {entry.release}"
        )
    if isinstance(entry, Removed) and entry.deprecated:
        span += f"; deprecated in {entry.deprecated}"
    if isinstance(entry, Removed) and entry.returned:
        span += f"; back in {entry.returned}"
    return span


def how_to_get(entry: Entry) -> str:
    """What makes jaxcompat undo the change."""
    if isinstance(entry, Backport | NewForm):
        return "the mirror"
    in_mirror = entry.package == "jax" and not isinstance(entry, Member | Patch)
    if entry.changes_results or (entry.fidelity is PLACEHOLDER):
        mirror = "a dated mirror" if entry.changes_results else "the mirror"
        return "`run` or `install()` with `as_of`" + (f", or {mirror}" if in_mirror else "")
    if needs_dated_mirror(entry.path):
        return "`run`, `install()` or a dated mirror"
    return "`run`, `install()` or the mirror" if in_mirror else "`run` or `install()`"

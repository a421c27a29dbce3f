"""Finds entries by a name as a person would type it."""

from __future__ import annotations

from dataclasses import replace
from difflib import get_close_matches

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Backport, Entry, Removed

_LONGEST_NAME = 100
_USUAL_ALIASES = {
    "jaxcompat": "jax",
    "jnp": "jax.numpy",
    "jr": "jax.random",
    "jsp": "jax.scipy",
    "jtu": "jax.tree_util",
    "np": "numpy",
    "pl": "jax.experimental.pallas",
}


def spelled_out(name: str) -> str:
    first, dot, rest = name.strip("`'\" ").removesuffix("()").lstrip(".").partition(".")
    return _USUAL_ALIASES.get(first, first) + dot + rest


def find(name: str) -> list[Entry]:
    """The entries for a full path or for its last parts, such as `tree_map`."""
    path = spelled_out(name)
    entries = list(index.everything())
    return (
        [entry for entry in entries if entry.path == path]
        or _through_its_module(path)
        or [entry for entry in entries if entry.path.endswith(f".{path}")]
    )


def _through_its_module(path: str) -> list[Entry]:
    """A name with no entry of its own came or went with its module."""
    module, inside = path, ""
    while "." in module:
        module, _, name = module.rpartition(".")
        inside = f".{name}{inside}"
        if entries := index.module_entries(module):
            return [_narrowed(entry, inside) for entry in entries]
    return []


def _narrowed(entry: Removed | Backport, inside: str) -> Entry:
    homes = tuple(home._replace(path=home.path + inside) for home in entry.homes)
    summary = f"This holds for every name that `{entry.path}` had. {entry.summary}".strip()
    return replace(entry, path=entry.path + inside, to=homes, summary=summary)


def near(name: str, most: int = 5) -> list[str]:
    """The paths whose last part is spelled most like that of `name`, or holds it."""
    path = spelled_out(name)
    by_name: dict[str, set[str]] = {}
    for entry in index.everything():
        by_name.setdefault(entry.name.lower(), set()).add(entry.path)
    last = path.rpartition(".")[2].lower()[:_LONGEST_NAME]
    names = (
        get_close_matches(last, by_name, most, cutoff=0.75)
        or sorted((each for each in by_name if last in each), key=len)[:most]
        or get_close_matches(last, by_name, most, cutoff=0.5)
    )
    ranked = (get_close_matches(path, by_name[each], most, cutoff=0) for each in names)
    return [candidate for candidates in ranked for candidate in candidates][:most]

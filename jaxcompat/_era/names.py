"""What the catalog says about the names and call forms in one file."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from jaxcompat._catalog import arrivals, dates, index
from jaxcompat._catalog.model import (
    Backport,
    CallForm,
    FlagDefault,
    Member,
    Removed,
    RemovedFlag,
)
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, release
from jaxcompat._catalog.signs import Written
from jaxcompat._era import syntax
from jaxcompat._era.model import Evidence, Source
from jaxcompat._era.uses import Use, imports_in, uses_in

_USERS_OF_JAX = {"jax", "jaxlib", "haiku", *dates.LIBRARIES}


def read(data: bytes, file: str) -> Source:
    is_worth_parsing = file.endswith(".ipynb") or any(n.encode() in data for n in _USERS_OF_JAX)
    tree = syntax.parse(data, file) if is_worth_parsing else syntax.parse_imports(data)
    imports = imports_in(tree)
    if _USERS_OF_JAX.isdisjoint(path.partition(".")[0] for path in imports):
        return Source(file, imports)
    uses, attributes = uses_in(tree)
    found: dict[str, Evidence] = {}
    for use in uses:
        for each in (*_of_name(use), *_of_call(use)):
            found.setdefault(each.text, each._replace(file=file, line=use.line))
    paths = {use.path for use in uses if not use.is_module}
    changes = {*_changed_results(paths), *_changed_methods(attributes)}
    return Source(file, imports, True, list(found.values()), sorted(changes))


def _of_name(use: Use) -> Iterator[Evidence]:
    for path in accumulate(use.path.split("."), "{}.{}".format):
        yield from _lifetime(path, use.is_module)


@cache
def _lifetime(path: str, is_module: bool) -> list[Evidence]:
    found = []
    entries = index.at(path)
    removals = [entry for entry in entries if isinstance(entry, Removed)]
    if path.startswith("numpy."):
        return [each for removal in removals for each in _of_numpy(removal)]
    # A name that went and came back has both kinds of entry, and only its first arrival counts.
    arrival = arrivals.after().get(path, {}).get(arrivals.ITSELF)
    added = (entry.release for entry in entries if isinstance(entry, Backport))
    since = removals[0].since if removals else next(added, None)
    if arrival and not (removals and arrival > OLDEST_SUPPORTED):
        since = str(arrival)
    if since:
        found.append(Evidence("name", f"{path} came in JAX {since}", since=since))
    if len(removals) == 1 and _is_gone(removal := removals[0], is_module):
        until, deprecated = removal.release, removal.deprecated
        fate = f"removed in JAX {until}" if until else f"deprecated in JAX {deprecated}"
        found.append(Evidence("name", f"{path} was {fate}", until=until, deprecated=deprecated))
    return found


def _is_gone(removal: Removed, is_module: bool) -> bool:
    # `jax.config` stayed as an object, and `jax.ad_checkpoint` as a module that must be imported.
    has_stayed = [home.path for home in removal.homes[:1]] == [removal.path]
    return not removal.returned and (not has_stayed or (removal.module and is_module))


def _of_numpy(removal: Removed) -> Iterator[Evidence]:
    until = removal.release and dates.first_jax_needing(release(removal.release))
    if until and not removal.returned:
        text = f"{removal.path} is in no NumPy that JAX {until} accepts"
        yield Evidence("numpy", text, until=str(until), is_weak=True)


def _of_call(use: Use) -> Iterator[Evidence]:
    if use.call is None or not use.path.startswith("jax."):
        return
    if use.path.startswith("jax.config.") and use.call.args:
        flag = getattr(use.call.args[0], "value", None)
        for entry in index.process_wide(f"jax.config.{flag}"):
            if isinstance(entry, RemovedFlag):
                text = f"the flag {flag} was removed in JAX {entry.release}"
                yield Evidence("name", text, until=entry.release)
    for entry in index.at(use.path):
        if isinstance(entry, CallForm) and (form := _old_form(entry, use.call)):
            text = f"{use.path}({form}) raises from JAX {entry.release} on"
            yield Evidence("name", text, until=entry.release)


def _old_form(entry: CallForm, call: ast.Call) -> str | None:
    keywords = {each.arg: each.value for each in call.keywords}
    for name in (*entry.renamed, *entry.dropped, *entry.positional_only):
        if name in keywords:
            return f"{name}=..."
    for sign in entry.signs if entry.sequences else ():
        if isinstance(sign, Written) and sign.position is not None:
            given = call.args[sign.position :][:1]
            if given and isinstance(given[0], ast.List | ast.ListComp):
                return "[...]"
    return None


def _changed_results(paths: set[str]) -> Iterator[tuple[str, str]]:
    for path in (path for path in paths if path.startswith("jax.")):
        yield from ((path, str(each.release)) for each in index.at(path) if each.changes_results)
    for flag in index.in_namespace(index.PROCESS_WIDE):
        for module in flag.governs if isinstance(flag, FlagDefault) else ():
            if any(path.startswith(f"{module}.") for path in paths):
                yield module, str(flag.release)


def _changed_methods(attributes: set[str]) -> Iterator[tuple[str, str]]:
    return ((e.path, str(e.release)) for e in _silent_methods() if e.name in attributes)


@cache
def _silent_methods() -> list[Member]:
    members = (each for each in index.in_namespace(index.PROCESS_WIDE) if isinstance(each, Member))
    return [each for each in members if each.owner.startswith("jax.Array") and each.silent]

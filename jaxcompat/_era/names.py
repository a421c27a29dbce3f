"""What the catalog says about the names and call forms in one file."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import get_args

from jaxcompat._catalog import arrivals, dates, flags, index
from jaxcompat._catalog.model import (
    Backport,
    CallForm,
    Member,
    Removed,
    RemovedFlag,
)
from jaxcompat._catalog.paths import package, prefixes
from jaxcompat._catalog.releases import NEWEST, OLDEST_SUPPORTED, RELEASES, Release, release
from jaxcompat._catalog.signs import Written
from jaxcompat._era.model import Evidence, Role, Source
from jaxcompat._era.substance import size_of
from jaxcompat._era.uses import Use, Uses
from jaxcompat._project.imports import paths_in
from jaxcompat._project.python.code import Code, code_of
from jaxcompat._project.python.sketch import Sketch
from jaxcompat._project.python.tree import UnparsableError

# What JAX's warnings and guides tell people to write instead of an older spelling.
_RESPELLINGS = re.compile(
    r"jax\.(Array|Device|typing|tree|extend|example_libraries|shard_map|random\.key)\b"
)
# A guard that compares versions as text is still a guard, though it goes wrong from 0.10 on.
_LAST_THAT_SORTS_AS_TEXT = max(each for each in RELEASES if each < (0, 10))
_USERS_OF_JAX = {"jax", "jaxlib", "haiku", *dates.LIBRARIES}


def read(data: bytes, file: str) -> Source:
    code, imports = _code_and_imports(data, file)
    if code is None or not _uses_jax(imports):
        return Source(file, imports, may_launch=bool(imports) or b"exec" in data)
    uses = Uses(code)
    paths = {use.path for use in uses if not use.is_module}
    changes = set(_changed_methods(set(code.tree.attributes))).union(*map(_changed_results, paths))
    return Source(
        file, imports, True, evidence_in(uses, file), sorted(changes), size_of(data, file)
    )


def _code_and_imports(data: bytes, file: str) -> tuple[Code | None, list[str]]:
    """A module is parsed only if its text shows that it may import JAX."""
    is_notebook = file.endswith(".ipynb")
    is_tried = is_notebook or b"\nimport jax" in data or b"\nfrom jax" in data
    if is_tried and (code := parsed(data, file)):
        return code, paths_in(code)
    if is_notebook:
        return None, []
    sketch = Sketch(data.decode("utf-8-sig", "replace"))
    imports = sorted({each.loads for each in sketch.imports})
    may_hide_jax = not sketch.is_complete and any(map(sketch.text.count, _USERS_OF_JAX))
    if not is_tried and (may_hide_jax or _uses_jax(imports)) and (code := parsed(data, file)):
        return code, paths_in(code)
    return None, imports


def parsed(data: bytes, file: str) -> Code | None:
    with suppress(UnparsableError, RecursionError):
        return code_of(data, file, is_known=index.knows)
    return None


def evidence_in(uses: Uses, file: str) -> list[Evidence]:
    found: dict[str, Evidence] = {}
    for use in uses:
        for each in (*_of_name(use), *_of_call(use, uses.call_of(use))):
            known = found.get(each.text)
            if known and known.role == "needed" and known.holder is None:
                continue  # No other use can say more.
            placed = _in_its_role(each, use, uses)
            is_stronger = known is None or _weakness(placed) < _weakness(known)
            if is_stronger and all(uses.is_required_on(jax, use) for jax in _lacking(each)):
                found[each.text] = placed._replace(file=file, line=uses.line_of(use))
    return list(found.values())


def _uses_jax(imports: list[str]) -> bool:
    return not _USERS_OF_JAX.isdisjoint(map(package, imports))


@cache
def _lacking(evidence: Evidence) -> set[Release]:
    """A use says nothing if a guard keeps these releases, which lack the name, away from it."""
    if evidence.since is None:
        return {NEWEST, max(release(evidence.until or str(NEWEST)), _LAST_THAT_SORTS_AS_TEXT)}
    return {max(filter(evidence.is_too_new_for, RELEASES), default=RELEASES[0])}


def _in_its_role(evidence: Evidence, use: Use, uses: Uses) -> Evidence:
    if uses.is_switched_off(use.node):
        return evidence._replace(role="dead")
    if evidence.since and uses.is_annotation(use.node):
        return evidence._replace(role="annotation")
    role: Role = "respelling" if evidence.since and _is_respelling(use.path) else "needed"
    return evidence._replace(role=role, holder=uses.unnamed_holder(use.node))


@cache
def _is_respelling(path: str) -> bool:
    backports = (
        e for prefix in prefixes(path) for e in index.at(prefix) if isinstance(e, Backport)
    )
    homes = (home for backport in backports for home in backport.homes)
    return bool(_RESPELLINGS.match(path)) or any(
        home.is_public and package(home.path) == "jax" for home in homes
    )


def _weakness(evidence: Evidence) -> tuple[int, bool]:
    return get_args(Role).index(evidence.role), evidence.holder is not None


def _of_name(use: Use) -> Iterator[Evidence]:
    for path in reversed(use.spelled):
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


def _of_call(use: Use, call: ast.Call | None) -> Iterator[Evidence]:
    if call is None or not use.path.startswith("jax."):
        return
    if use.path.startswith("jax.config.") and call.args:
        flag = getattr(call.args[0], "value", None)
        for entry in index.process_wide(f"jax.config.{flag}"):
            if isinstance(entry, RemovedFlag):
                text = f"the flag {flag} was removed in JAX {entry.release}"
                yield Evidence("name", text, until=entry.release)
    for entry in _call_forms(use.path):
        if form := _old_form(entry, call):
            text = f"{use.path}({form}) raises from JAX {entry.release} on"
            yield Evidence("name", text, until=entry.release)


@cache
def _call_forms(path: str) -> list[CallForm]:
    return [entry for entry in index.at(path) if isinstance(entry, CallForm)]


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


@cache
def _changed_results(path: str) -> list[tuple[str, str]]:
    entries = index.at(path) if path.startswith("jax.") else ()
    found = [(path, str(each.release)) for each in entries if each.changes_results]
    for flag in flags.changed_defaults():
        found += ((m, str(flag.release)) for m in flag.governs if path.startswith(f"{m}."))
    return found


def _changed_methods(attributes: set[str]) -> Iterator[tuple[str, str]]:
    return ((e.path, str(e.release)) for e in _silent_methods() if e.name in attributes)


@cache
def _silent_methods() -> list[Member]:
    members = (each for each in index.in_namespace(index.PROCESS_WIDE) if isinstance(each, Member))
    return [each for each in members if each.owner.startswith("jax.Array") and each.silent]

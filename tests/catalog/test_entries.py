"""What holds for every entry, whichever JAX is installed."""

import ast
import builtins
import sys
from collections import Counter
from dataclasses import fields

import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import (
    EXACT,
    PLACEHOLDER,
    Backport,
    CallChange,
    FlagDefault,
    Member,
    Patch,
    Removed,
    RemovedFlag,
    as_homes,
)
from jaxcompat._catalog.releases import RELEASES, release

ENTRIES = list(index.everything())
SUPPLIED = [entry for entry in ENTRIES if isinstance(entry, Removed | Backport)]


def identity(entry):
    """A name goes once, unless it came back. One release can change a call in several ways."""
    if isinstance(entry, Removed | Backport | RemovedFlag):
        return type(entry).__name__, entry.path, *map(vars(entry).get, ("module", "returned"))
    names = (each.name for each in fields(entry) if each.name not in ("summary", "advice"))
    return type(entry).__name__, repr([getattr(entry, name) for name in names])


def test_no_change_is_entered_twice():
    counts = Counter(map(identity, ENTRIES))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("namespace", sorted(index.namespaces()))
def test_entries_are_where_the_index_looks(namespace):
    def expected(entry):
        is_process_wide = isinstance(entry, Member | RemovedFlag | FlagDefault | Patch)
        return index.PROCESS_WIDE if is_process_wide else index.namespace_of(entry.owner)

    assert [entry for entry in index.in_namespace(namespace) if expected(entry) != namespace] == []


def test_whatever_is_not_exact_says_how():
    assert [e for e in ENTRIES if e.fidelity is not EXACT and not e.difference] == []


def test_a_name_with_no_home_is_a_placeholder():
    homeless = [entry for entry in SUPPLIED if not entry.homes and not entry.module]
    assert [entry for entry in homeless if entry.fidelity is not PLACEHOLDER] == []


def test_a_name_that_is_still_there_is_deprecated():
    undated = [entry for entry in ENTRIES if entry.release is None]
    assert [entry for entry in undated if not getattr(entry, "deprecated", None)] == []


def test_releases_exist_and_come_in_order():
    def is_sound(entry):
        steps = ("since", "deprecated", "release", "returned")
        dates = [release(date) for step in steps if (date := getattr(entry, step, None))]
        return dates == sorted(dates) and (entry.package != "jax" or set(dates) <= set(RELEASES))

    assert [entry for entry in ENTRIES if not is_sound(entry)] == []


def test_homes_are_bounded_by_releases_that_exist():
    homes = [home for entry in SUPPLIED for home in entry.homes]
    homes += [h for entry in ENTRIES if isinstance(entry, Member) for h in as_homes(entry.classes)]
    assert [
        home
        for home in homes
        for bound in (home.since, home.until)
        if bound and home.package == "jax" and release(bound) not in RELEASES
    ] == []


def test_each_change_to_a_call_can_be_undone_or_is_described():
    fields = ("positional", "renamed", "positional_only", "dropped", "defaults", "sequences")
    assert [
        entry
        for entry in ENTRIES
        if isinstance(entry, CallChange)
        and not any(getattr(entry, field) for field in (*fields, "handler", "replace", "summary"))
    ] == []


def test_inline_spellings_name_everything_in_full():
    def unknown_names(source):
        nodes = list(ast.walk(ast.parse(source, mode="eval")))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound = {node.arg for node in nodes if isinstance(node, ast.arg)}
        bound |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
        packages = {"jax", "numpy", *sys.stdlib_module_names}
        return {name.id for name in names} - bound - packages - set(dir(builtins))

    inlined = [entry for entry in ENTRIES if getattr(entry, "inline", "")]
    assert inlined
    assert {entry: names for entry in inlined if (names := unknown_names(entry.inline))} == {}


def test_the_catalog_imports_neither_jax_nor_libcst(python):
    printed = python("""
        import sys
        from jaxcompat._catalog import describe, index

        for entry in index.everything():
            describe.what_changed(entry), describe.replacement(entry)
        print(sorted({"jax", "jaxlib", "libcst", "numpy"} & sys.modules.keys()))
    """)
    assert printed == "[]\n"

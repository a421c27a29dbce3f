"""The reference pages, from the catalog."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Backport, CallForm, Entry, Fidelity, NewForm
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release, release
from jaxcompat._catalog.wrapping import needs_dated_mirror

NOTICE = "<!-- Written by `python -m tools.generate`. Edit the catalog, not this page. -->"

_TITLES = {index.PROCESS_WIDE: "Methods, flags and process-wide changes", "jax_src": "jax._src"}


def render() -> dict[str, str]:
    """Each page's text, by its name in docs/reference."""
    entries = list(index.everything())
    restored = {
        namespace: found
        for namespace in sorted(index.namespaces())
        if (found := [e for e in index.in_namespace(namespace) if not _is_addition(e)])
    }
    pages = {f"{name}.md": _namespace_page(name, found) for name, found in restored.items()}
    return {
        **pages,
        "README.md": _index_page(restored),
        "changed-results.md": _results_page([e for e in entries if e.changes_results]),
        "wrapped.md": _wrapped_page(entries),
        "backports.md": _backports_page([e for e in entries if _is_addition(e)]),
    }


def _is_addition(entry: Entry) -> bool:
    return isinstance(entry, Backport | NewForm)


def _title(namespace: str) -> str:
    return _TITLES.get(namespace, namespace.replace("_", ".", 1))


def _page(title: str, *parts: str) -> str:
    return "\n\n".join([f"# {title}", NOTICE, *parts]) + "\n"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Sequence[object]) -> str:
        return "| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(headings), "|" + "---|" * len(headings), *map(line, rows)])


def _explanation(entry: Entry) -> str:
    return f"{describe.details(entry)} {describe.replacement(entry)}".strip()


def _in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.path, _when(entry)))


def _when(entry: Entry) -> Release:
    return release(entry.release or "0")


def _namespace_page(namespace: str, entries: list[Entry]) -> str:
    rows = (
        (f"`{e.path}`", describe.releases(e), _explanation(e), describe.fidelity(e))
        for e in _in_order(entries)
    )
    headings = ("Name", "As it was in", "Change and replacement", "Fidelity")
    return _page(_title(namespace), _table(headings, rows))


def _index_page(restored: dict[str, list[Entry]]) -> str:
    def counts(entries: Iterable[Entry]) -> list[int]:
        counted = Counter(entry.fidelity for entry in entries)
        return [counted[fidelity] for fidelity in Fidelity]

    rows = [(f"[{_title(name)}]({name}.md)", *counts(found)) for name, found in restored.items()]
    total = ("All", *counts(entry for found in restored.values() for entry in found))
    return _page(
        "Reference",
        "Every change that jaxcompat knows. `jaxcompat explain NAME` prints the same for one name. "
        "See also [the changes that alter results](changed-results.md), "
        "[backports](backports.md), and [what the mirror wraps](wrapped.md).",
        "An *exact* entry behaves as the old release did, to rounding. An *approximate* one states "
        "its difference. A *placeholder* can be imported, and raises when it is used. A module's "
        "entry also stands for the names in it that have none of their own.",
        _table(("Entries for", "Exact", "Approximate", "Placeholder"), [*rows, total]),
    )


def _results_page(entries: list[Entry]) -> str:
    sections = []
    for when, changes in groupby(sorted(_in_order(entries), key=_when), key=_when):
        rows = ((f"`{e.path}`", _explanation(e), describe.fidelity(e)) for e in changes)
        sections += [f"## JAX {when}", _table(("Name", "Change", "Fidelity"), rows)]
    return _page(
        "Changes that alter results",
        "These calls still work, and give something else than before. `--as-of` with an earlier "
        "release, or its dated mirror, gives the old result.",
        *sections,
    )


def _wrapped_page(entries: list[Entry]) -> str:
    changes = [e for e in entries if isinstance(e, CallForm | NewForm) and e.package == "jax"]
    rows = []
    for path, group in groupby(_in_order(changes), key=lambda entry: entry.path):
        found = list(group)
        until = [_when(e) for e in found if isinstance(e, NewForm)]
        forms = [] if needs_dated_mirror(path) else found
        since = [_when(e) for e in forms if isinstance(e, CallForm)]
        spans = [f"before {each}" for each in until[-1:]] + [f"from {each}" for each in since[:1]]
        if since and since[0] <= max([OLDEST_SUPPORTED, *until]):
            spans = ["every release"]
        rows += [(f"`{path}`", ", and ".join(spans))] * bool(spans)
    dated = sorted({entry.path for entry in changes if needs_dated_mirror(entry.path)})
    return _page(
        "What the mirror wraps",
        "On these releases of JAX, `jaxcompat` gives a wrapper that also takes the arguments of "
        "other releases. A name that moved to one of these is wrapped with it. Every other name "
        "that the installed JAX has is JAX's own object.",
        _table(("Name", "Wrapped on"), rows),
        "## Only in a dated mirror",
        f"These lost their old call forms before JAX {OLDEST_SUPPORTED}, and the undated mirror "
        f"does not take those: {', '.join(f'`{path}`' for path in dated)}.",
    )


def _backports_page(entries: list[Entry]) -> str:
    rows = (
        (f"`{e.path}`", e.release, _explanation(e), describe.fidelity(e))
        for e in _in_order(entries)
    )
    return _page(
        "Backports",
        "The mirror offers these on releases older than the one that added them. A placeholder "
        "raises an error that names the JAX it needs.",
        _table(("Name", "Added in", "Notes", "Fidelity"), rows),
    )

"""What breaks in a release, or on the way through several."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Backport, Entry, Member, NewForm, Removed, RemovedFlag
from jaxcompat._catalog.releases import RELEASES, Release, known_release, release

_NUMBER = r"v?(\d+(?:\.\d+)+)"
_HEADINGS = ("Gives other results", "Raises", "Removed", "Deprecated")


def releases_named(text: str) -> list[Release] | None:
    """None unless the text has the shape of `0.6.0`, `0.4.30..0.6.0` or `>=0.5,<0.7`."""
    text = re.sub(r"^jax\s*(?=[\d<>=~!])", "", text.strip(), flags=re.IGNORECASE)
    if match := re.fullmatch(_NUMBER, text):
        return [known_release(match[1])]
    if match := re.fullmatch(rf"{_NUMBER}\s*(?:\.\.|-|to|\s)\s*{_NUMBER}", text):
        old, new = sorted(map(known_release, match.groups()))
        return [each for each in RELEASES if old < each <= new]
    if not re.match(r"[<>=~!]{1,2}\s*\d", text):
        return None
    from packaging.specifiers import SpecifierSet

    allowed = SpecifierSet(text)
    return [each for each in RELEASES if str(each) in allowed]


def lines(releases: Sequence[Release]) -> Iterator[str]:
    """Names that changed in one way share a line."""
    names: dict[tuple[Release, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for entry in index.everything():
        for when, heading, words in _events(entry):
            names[release(when), heading][words].append(entry.path)
    for each in releases:
        headings = [heading for heading in _HEADINGS if (each, heading) in names]
        yield f"JAX {each}" if headings else f"JAX {each} breaks nothing that the catalog knows of."
        for heading in headings:
            yield f"  {heading}:"
            listed = (
                f"{', '.join(paths)}: {words}" for words, paths in names[each, heading].items()
            )
            yield from (f"    {line}".rstrip(": ") for line in sorted(listed))


def _events(entry: Entry) -> Iterator[tuple[str, str, str]]:
    if isinstance(entry, Backport | NewForm) or entry.package == "numpy":
        return
    if isinstance(entry, Removed) and entry.deprecated:
        yield entry.deprecated, "Deprecated", describe.replacement(entry)
    if entry.release is None:
        return
    if isinstance(entry, Removed | RemovedFlag) or (isinstance(entry, Member) and entry.restore):
        yield entry.release, "Removed", describe.replacement(entry)
    else:
        heading = "Gives other results" if entry.changes_results else "Raises"
        yield entry.release, heading, describe.details(entry)

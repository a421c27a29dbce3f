"""The sentences of findings."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache
from itertools import chain

from jaxcompat._catalog import arrivals, describe, index
from jaxcompat._catalog.model import APPROXIMATE, CallChange, Entry
from jaxcompat._catalog.moves import Releases, lacking

RUN_INSTEAD = "`jaxcompat run` restores it without editing the code."
NEEDS_AS_OF = "Pass `--as-of` with the release that this was written for to keep the old result."
FORM_NEEDS_AS_OF = "Or pass `--as-of`, to take this function from that release's dated mirror."
MAY_BE_OTHER = "The value may also be something else, so it is left alone."
PRIVATE_NAMES = (
    "The code imports from `jax._src`, whose names come and go. Only common ones are checked."
)
NO_SHIM = "`--no-shim` rules out"

_SENTENCE_START = re.compile(r"(?<=\.) (?=[A-Z`])")


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def use(code: str, entry: Entry) -> str:
    difference = entry.difference if entry.fidelity is APPROXIMATE else ""
    sentence = difference[:1].upper() + difference[1:].removesuffix(".") + "."
    return sentences(f"Use `{code}`.", difference and sentence)


@cache
def on_target(advice: str, target: Releases) -> str:
    """Without the sentences that name something which the target lacks."""
    kept = []
    for sentence in _SENTENCE_START.split(advice):
        lacked = lacking(sentence, target)
        arrived = [arrivals.of_name(path) for path in lacked if not lacking(path, target[-1:])]
        if not lacked:
            kept.append(sentence)
        elif len(arrived) == len(lacked) and all(arrived):
            kept.append(f"JAX has a public way from {max(filter(None, arrived))[0]} on.")
    return sentences(*kept)


def require(since: object) -> str:
    return f"Do without it, or require `jax>={since}`."


def use_shim(path: str, entry: Entry) -> str:
    modern = describe.replacement(entry)
    is_hint = modern and not modern.startswith("It has no")
    return sentences(use(path, entry), f"Without jaxcompat: {modern}" if is_hint else modern)


def without_shim(path: str, entry: Entry) -> str:
    return sentences(f"{NO_SHIM} `{path}`.", describe.replacement(entry))


@cache
def run_time_note(entry: Entry) -> str:
    """The same sentence for all the names in a module that changed alike, to be listed once."""
    if not isinstance(entry, CallChange):
        return describe.what_changed(entry)
    alike = _by_likeness(entry.owner, entry.release)[_likeness(entry)]
    if len(alike) < 2:
        return describe.what_changed(entry)
    names = [f"`{each.name}`" for each in alike]
    listed = names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"]
    details = "A list or tuple is no longer accepted as an array." if entry.sequences else ""
    return (
        f"{', '.join(listed[:-1])} and {listed[-1]} in `{entry.owner}` changed in "
        f"{describe.PRODUCTS[entry.package]} {entry.release}. "
        f"{entry.summary or details or describe.details(entry)}"
    )


@cache
def _by_likeness(module: str, release: str | None) -> dict[tuple[object, ...], list[Entry]]:
    found = defaultdict(list)
    for entry in chain.from_iterable(index.in_module(module).values()):
        if entry.release == release:
            found[_likeness(entry)].append(entry)
    return found


def _likeness(entry: Entry) -> tuple[object, ...]:
    has_sequences = bool(getattr(entry, "sequences", ()))
    return type(entry), entry.summary or has_sequences or describe.details(entry)

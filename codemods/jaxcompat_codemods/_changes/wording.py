"""The sentences of findings."""

from __future__ import annotations

import re
from functools import cache

from jaxcompat._catalog import arrivals, describe
from jaxcompat._catalog.model import APPROXIMATE, Entry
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
    return " ".join(part + "." * part[-1].isalnum() for part in parts if part)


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


def ask_for_mirror(path: str) -> str:
    return f"`--mirror` takes `{path}` instead."


def two_ways_out(rule: str, path: str, entry: Entry) -> str:
    accept = f"To accept today's behaviour, add `# jaxcompat: ignore[{rule}]`."
    keep = f"To keep the old one through `{path}`, pass `--mirror`."
    return sentences(describe.replacement(entry), accept * entry.changes_results, keep)


def arrival_of(entry: Entry) -> tuple[Entry | str, object]:
    """A keyword can be older than the release from which the mirror leaves the function alone."""
    keywords = arrivals.of_keywords(entry.path)
    names = {*getattr(entry, "dropped", ()), *(sign[0] for sign in getattr(entry, "signs", ()))}
    if len(names) != 1 or (name := names.pop()) not in keywords:
        return entry, entry.release
    return f"`{name}` of `{entry.path}` was added in JAX {keywords[name]}.", keywords[name]

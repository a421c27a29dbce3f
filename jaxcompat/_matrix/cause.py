"""Why a run failed, from its log."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from jaxcompat._catalog import messages
from jaxcompat._catalog.model import Entry
from jaxcompat._matrix.workspace import Result, Status

_TAIL = 1_000_000
_LONGEST = 300
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ERROR = re.compile(r"^(?:E +)?([\w.]*(?:Error|Exception|Warning)(?::.*)?)$", re.MULTILINE)
_PYTEST_COUNTS = re.compile(r"^=* ?(\d+ (?:failed|passed|errors?)\b.*?) in [\d.]+s", re.MULTILINE)
# How uv begins an error.
_INSTALL_ERROR = re.compile(r"^ *(?:\u00d7|error:) (.*)", re.MULTILINE | re.DOTALL)


class Cause(NamedTuple):
    text: str
    changes: tuple[Entry, ...] = ()


def of(result: Result) -> Cause:
    if result.status is Status.PASSED:
        return Cause("")
    with result.log.open("rb") as file:
        file.seek(max(0, result.log.stat().st_size - _TAIL))
        log = _CONTROL.sub("", file.read().decode("utf-8", "replace"))
    last_line = log.strip().rpartition("\n")[2]
    if result.status is not Status.FAILED:
        said = _INSTALL_ERROR.search(log)
        return Cause(_short(said[1] if said else last_line))
    counts = _PYTEST_COUNTS.findall(log)
    errors = _ERROR.findall(log)
    # Among many tests the commonest error tells most. A script ends with the one that stopped it.
    error = Counter(errors).most_common(1)[0][0] if counts and errors else "".join(errors[-1:])
    text = "; ".join(filter(None, [*counts[-1:], error])) or last_line
    return Cause(_short(text), tuple(messages.changes_behind(error)))


def _short(text: str) -> str:
    text = " ".join(re.sub(r"[\u2500-\u25ff]", "", text).split())
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."

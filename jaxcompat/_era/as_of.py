"""The era that a user states, and the JAX that is installed."""

from __future__ import annotations

import re
from datetime import date, timedelta
from importlib.util import find_spec
from pathlib import Path
from typing import Final, Literal

from jaxcompat._catalog.dates import current_on, released_on
from jaxcompat._catalog.releases import NEWEST, OLDEST_KNOWN, Release, known_release, release
from jaxcompat._era.model import Evidence

INSTALLED: Final = "installed"
BEFORE_THE_OLDEST = f"code from before JAX {OLDEST_KNOWN} is taken as written for {OLDEST_KNOWN}"


def parse_as_of(text: object) -> Release | Literal["installed"]:
    """Read a release, a day, a month or `installed`. Anything before JAX 0.2.0 gives 0.2.0."""
    if text == INSTALLED:
        return INSTALLED
    if not isinstance(text, str | Release | date) or not str(text)[:1].isdigit():
        raise ValueError(
            f"{text!r} is not a JAX release; write it like '0.3.15', '2022-07-22' or 'installed'"
        )
    if is_before_the_oldest(str(text)):
        return OLDEST_KNOWN
    day = _day(str(text))
    return known_release(str(current_on(day) if day else text))


def is_before_the_oldest(text: str) -> bool:
    day = _day(text)
    return day < released_on(OLDEST_KNOWN) if day else bool(re.fullmatch(r"0\.[01]\.\d+", text))


def _day(text: str) -> date | None:
    """A month stands for its last day."""
    found = re.fullmatch(r"(\d{4})-(\d\d?)(?:-(\d\d?))?", text)
    if found is None:
        return None
    try:
        day = date(int(found[1]), int(found[2]), int(found[3] or 1))
    except ValueError as error:
        raise ValueError(f"{text!r} is not a date: {error}") from None
    if day > date.today() + timedelta(1):
        raise ValueError(f"{text} is in the future")
    return day if found[3] else (day + timedelta(31)).replace(day=1) - timedelta(1)


def setting_for(folder: Path) -> Evidence | None:
    """`as-of` in the nearest `[tool.jaxcompat]` that has one."""
    from jaxcompat._project.settings import settings_above

    for settings in settings_above(folder, "(?i)as[-_]?of"):
        if settings.get("as-of", parse_as_of):
            value, line = str(settings.values["as-of"]), settings.line_of("as-of")
            return Evidence("setting", f"as-of is {value}", str(settings.file), line, value)
    return None


def installed_jax() -> Release:
    """Read from JAX's source, which is not imported. With no JAX, the newest known."""
    try:
        spec = find_spec("jax")
        source = Path(spec.origin).with_name("version.py").read_text() if spec else ""  # type: ignore[arg-type]
    except (OSError, TypeError, ValueError):
        return NEWEST
    found = re.search(r"""^_*version_* = ["'](\d[^"']*)""", source, re.MULTILINE)
    return release(found[1]) if found else NEWEST

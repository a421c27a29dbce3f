"""Dates code by when its files were saved, which an archive keeps where there is no history."""

from __future__ import annotations

import os
from collections import Counter
from datetime import datetime, timezone

from jaxcompat._catalog.dates import released_on
from jaxcompat._catalog.releases import OLDEST_KNOWN
from jaxcompat._era.model import Evidence
from jaxcompat._era.ranges import first_after


def last_saved(files: list[str]) -> Evidence | None:
    times = {file: os.path.getmtime(file) for file in files if os.path.isfile(file)}  # noqa: PTH113, PTH204
    if not times:
        return None
    # GitHub's archives give every file the commit's time. Editing a few does not renew the rest.
    time, count = Counter(times.values()).most_common(1)[0]
    if 2 * count <= len(times):
        time = max(times.values())
    day = datetime.fromtimestamp(time, timezone.utc).date()
    # Reproducible builds stamp files with a fixed day, and the latest in use is in February 2020.
    if day < released_on(OLDEST_KNOWN) or (until := first_after(day)) is None:
        return None
    file = next(file for file in times if times[file] == time)
    return Evidence("saved", f"the code was last saved on {day}", file, until=until, is_weak=True)

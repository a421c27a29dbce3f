"""Ends a build that never would. One that compiles starts a process for each file, and goes on."""

from __future__ import annotations

import subprocess
from collections import Counter
from contextlib import suppress

SECONDS = 600
_LOOKS = 20
NOTE = f"A build was ended, since it had not got on for {SECONDS // 60} minutes."


def wait_for(uv: subprocess.Popen[str], given: str | None) -> tuple[str, str]:
    """What uv prints. It reports a build that was ended as it does any that fails."""
    builds = _Builds(uv.pid)
    while True:
        try:
            output, errors = uv.communicate(given, timeout=SECONDS / _LOOKS)
            return output, errors + NOTE * builds.has_ended_one
        except subprocess.TimeoutExpired:
            given = None
            builds.look()
        except BaseException:
            uv.kill()
            raise


class _Builds:
    """Looks are counted instead of time, which also passes while a laptop sleeps."""

    def __init__(self, uv: int) -> None:
        self._uv, self.has_ended_one = uv, False
        self._seen: set[int] = set()
        self._idle_looks = Counter[int]()

    def look(self) -> None:
        import psutil

        with suppress(psutil.Error):
            # uv's other children, such as git, may be downloading.
            children = psutil.Process(self._uv).children()
            for build in (each for each in children if each.name().lower().startswith("python")):
                family = {each.pid: each for each in (build, *build.children(recursive=True))}
                is_idle = self._seen.issuperset(family)
                self._seen.update(family)
                self._idle_looks[build.pid] = self._idle_looks[build.pid] + 1 if is_idle else 0
                if self._idle_looks[build.pid] >= _LOOKS:
                    self.has_ended_one = True
                    for each in family.values():
                        each.kill()

"""Ends a build that never would. One that compiles starts a process for each file, and goes on."""

from __future__ import annotations

import subprocess
import time
from contextlib import suppress

SECONDS = 600
_LOOKS = 20
NOTE = f"A build was ended, since it had not got on for {SECONDS // 60} minutes."


def wait_for(uv: subprocess.Popen[str], given: str | None) -> tuple[str, str]:
    """What uv prints. It reports a build that was ended as it does any that fails."""
    note = ""
    while True:
        try:
            output, errors = uv.communicate(given, timeout=SECONDS / _LOOKS)
            return output, errors + note
        except subprocess.TimeoutExpired:
            given, note = None, NOTE if _end_stalled(uv.pid) else note
        except BaseException:
            uv.kill()
            raise


def _end_stalled(pid: int) -> bool:
    import psutil

    is_ended = False
    with suppress(psutil.Error):
        for child in psutil.Process(pid).children():
            family = [child, *child.children(recursive=True)]
            # uv's other children, such as git, may be downloading.
            is_a_build = child.name().lower().startswith("python")
            if is_a_build and time.time() - max(each.create_time() for each in family) > SECONDS:
                is_ended = True
                for each in family:
                    each.kill()
    return is_ended

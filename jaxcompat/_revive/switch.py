"""Puts the running jaxcompat into an environment, and has every Python process there start it."""

from __future__ import annotations

import os
import shutil
from functools import cache
from pathlib import Path

from jaxcompat._revive.environment import Environment

_PACKAGE = Path(__file__).resolve().parents[1]
_START = (
    "import jaxcompat._runtime.failure as f, jaxcompat._runtime.install as i; "
    "i.serve(); f.watch('jaxcompat._revive.advice')\n"
    # Python kept quiet about these until 3.12, and old docstrings are full of them.
    "import warnings as w; w.filterwarnings('ignore', '.*invalid escape', SyntaxWarning)\n"
)
_PYTEST_PLUGIN = {
    "METADATA": "Metadata-Version: 2.1\nName: jaxcompat-revived\nVersion: 1\n",
    "entry_points.txt": "[pytest11]\njaxcompat = jaxcompat._runtime.pytest_plugin\n"
    "jaxcompat-revived = jaxcompat._revive.later_warnings\n",
    "RECORD": "",
}
_PIP = """#!/bin/sh
echo 'pip is skipped here. To add a library: jaxcompat revive --with NAME' >&2
exit 1
"""


def switch_on(environment: Environment) -> None:
    """A copy, so that the environment outlives the one that made it."""
    copy = environment.site_packages / "jaxcompat"
    if copy.resolve() != _PACKAGE:
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(_PACKAGE, copy)
    (environment.site_packages / "jaxcompat.pth").write_text(_START, encoding="ascii")
    (plugin := environment.site_packages / "jaxcompat_revived-1.dist-info").mkdir(exist_ok=True)
    for name, text in _PYTEST_PLUGIN.items():
        (plugin / name).write_text(text, encoding="ascii")
    environment.save(jaxcompat=files_stamp())


def stand_in_for_pip(environment: Environment) -> None:
    """A notebook's `!pip install` would otherwise reach the pip of some other environment."""
    for script in (environment.scripts / "pip", environment.scripts / "pip3"):
        if os.name != "nt" and not script.exists():
            script.write_text(_PIP, encoding="ascii")
            script.chmod(0o755)


def lend_ffmpeg(environment: Environment) -> None:
    """On a machine with no ffmpeg, puts the one that imageio-ffmpeg carries on the path."""
    link = environment.scripts / "ffmpeg"
    if link.is_symlink() and "imageio_ffmpeg" in link.readlink().parts:
        link.unlink()
    carried = next(environment.site_packages.glob("imageio_ffmpeg/binaries/ffmpeg*"), None)
    if carried and os.name != "nt" and not (link.exists() or shutil.which("ffmpeg")):
        link.symlink_to(os.path.relpath(carried.resolve(), environment.scripts.resolve()))


@cache
def files_stamp() -> int:
    """Changes when jaxcompat is upgraded or edited."""
    return max(file.stat().st_mtime_ns for file in _PACKAGE.rglob("*.py"))

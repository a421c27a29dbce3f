"""Builds what the two wheels have beyond the checkout: the files of the dated mirrors.

They are the same for each of more than a hundred releases, and only type checkers need them.
"""

from __future__ import annotations

import runpy
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PACKAGE = Path(__file__).parents[1] / "jaxcompat"
_DATED = '''\
"""`{mirror}`, with the results of JAX {release}."""

# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from {mirror} import *{hidden}
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
'''
_HIDDEN_FROM_STAR = "\n    from jaxcompat import __version__ as __version__, _src as _src"

# No file belongs to both distributions, so removing one leaves the other whole. Python puts this
# folder after site-packages, which makes the whole tool win where both are installed.
_RUNTIME_FOLDER = "jaxcompat-runtime"
_ONLY_IN_THE_TOOL = ("__main__.py", "_cli", "_matrix", "_revive")


def _dated_mirrors() -> Iterator[tuple[str, str]]:
    known = runpy.run_path(str(_PACKAGE / "_catalog/releases.py"))
    for release in known["RELEASES"]:
        folder = release.dated_mirror.replace(".", "/")
        text = _DATED.format(mirror="jaxcompat", release=release, hidden=_HIDDEN_FROM_STAR)
        yield f"{folder}/__init__.py", text
        for name in known["DATED_MODULES"]:
            text = _DATED.format(mirror=f"jaxcompat.{name}", release=release, hidden="")
            yield f"{folder}/{name}.py", text


def _runtime_files() -> Iterator[tuple[str, str]]:
    for file in sorted(_PACKAGE.rglob("*")):
        below = file.relative_to(_PACKAGE)
        is_source = file.is_file() and "__pycache__" not in below.parts and file.name[0] != "."
        if is_source and below.parts[0] not in _ONLY_IN_THE_TOOL:
            yield f"jaxcompat/{below.as_posix()}", file.read_text("utf-8")


def _write(files: dict[str, str], folder: Path) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8", newline="\n")


class WrittenFiles(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        files = dict(_dated_mirrors())
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":
            # Pyright finds them only inside the package. Git ignores them.
            _write(files, _PACKAGE.parent)
            return
        if self.config.get("runtime-only"):
            files.update(_runtime_files())
            files = {f"{_RUNTIME_FOLDER}/{name}": text for name, text in files.items()}
            files[f"{_RUNTIME_FOLDER}.pth"] = f"{_RUNTIME_FOLDER}\n"
        _write(files, Path(self._folder.name))
        build_data["force_include"].update({str(Path(self._folder.name, n)): n for n in files})

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()

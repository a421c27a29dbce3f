"""Downloads releases, and keeps what was read from them."""

from __future__ import annotations

import hashlib
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from jaxcompat._catalog.releases import Release
from tools.census.snapshot import Snapshot, read_package
from tools.census.timeline import Timeline

T = TypeVar("T")

_FORMAT = 3
"""Raise this when the reader finds something new, so that releases are read again."""


class Cache:
    """A folder with each release of one distribution unpacked in `<release>/<package>`."""

    def __init__(self, folder: Path, distribution: str = "jax", package: str = "jax") -> None:
        self.folder, self.distribution, self.package = folder, distribution, package

    def of_library(self, distribution: str, package: str) -> Cache:
        return Cache(self.folder / distribution, distribution, package)

    def source(self, version: Release) -> Path:
        unpacked = self.folder / str(version)
        if not unpacked.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                _download(self.distribution, version, Path(scratch, "release"))
                Path(scratch, "release").rename(unpacked)
        if not (unpacked / self.package).is_dir():
            raise click.ClickException(f"{unpacked} lacks {self.package}; delete it and try again")
        return unpacked / self.package

    def snapshot(self, version: Release) -> Snapshot:
        def read() -> Snapshot:
            click.echo(f"Reading {self.distribution} {version}", err=True)
            try:
                return read_package(self.source(version))
            except SyntaxError as error:
                raise click.ClickException(
                    f"{self.distribution} {version} needs a newer Python to be read: {error}"
                ) from error

        return self._kept(str(version), read)

    def timeline(self, releases: Sequence[Release]) -> Timeline:
        name = "timeline-" + hashlib.sha256(repr(tuple(releases)).encode()).hexdigest()[:12]
        return self._kept(name, lambda: Timeline.of((v, self.snapshot(v)) for v in releases))

    def _kept(self, name: str, compute: Callable[[], T]) -> T:
        file = self.folder / f".census-{_FORMAT}" / f"{name}.pickle"
        if file.exists():
            return pickle.loads(file.read_bytes())
        value = compute()
        file.parent.mkdir(exist_ok=True)
        unfinished = file.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(pickle.dumps(value))
        unfinished.replace(file)
        return value


def _download(distribution: str, version: Release, target: Path) -> None:
    # 0.4.15 has only a source archive, which builds as a nightly unless it is told otherwise.
    environment = {**os.environ, "JAX_RELEASE": "1"}
    options = ["--quiet", "--no-deps", "--python", sys.executable, "--target", str(target)]
    if distribution != "jax":
        options += ["--only-binary", ":all:"]
    wanted = f"{distribution}=={version}"
    command = [sys.executable, "-m", "uv", "pip", "install", *options, wanted]
    try:
        subprocess.run(command, check=True, env=environment)
    except (OSError, subprocess.CalledProcessError) as error:
        raise click.ClickException(f"uv could not fetch {wanted}: {error}") from error

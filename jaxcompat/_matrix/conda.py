"""The builds of jaxlib that PyPI no longer has, and conda-forge does.

conda supplies only an interpreter with jaxlib, once for all projects. uv builds each environment
on that interpreter, as it does on any other.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, RELEASES, Release, release
from jaxcompat._matrix.environments import Environment
from jaxcompat._matrix.kept import kept_folder
from jaxcompat._revive import RevivalError
from jaxcompat._revive.environment import one_at_a_time

MISSING = (
    "needs a jaxlib that only conda-forge still has, and none of micromamba, mamba and conda is "
    "on PATH"
)

# From each of these releases on, the oldest jaxlib that JAX accepts on import.
_OLDEST_JAXLIB = """
    0.2.0=0.1.55 0.2.9=0.1.59 0.2.10=0.1.60 0.2.11=0.1.62 0.2.12=0.1.64 0.2.13=0.1.65 0.2.18=0.1.69
    0.2.26=0.1.74 0.3.2=0.3.0 0.3.7=0.3.2 0.3.8=0.3.7 0.3.15=0.3.14 0.3.18=0.3.15 0.3.24=0.3.22
    0.4.2=0.4.1 0.4.3=0.4.2 0.4.5=0.4.4 0.4.7=0.4.6 0.4.8=0.4.7 0.4.12=0.4.11
"""
_CHANNEL = ("--override-channels", "-c", "conda-forge")
_OLDEST_PYTHON_OF_UV = (3, 8)
_LOCAL_BACKEND = """
if "get_local_backend" not in globals():
    def get_local_backend(name=None, made=[]):
        if name not in (None, "cpu"):
            raise RuntimeError(f"Unknown backend {name}")
        made[:] = made or [make_cpu_client()]
        return made[0]
"""
_NO_CUSOLVER = """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    def refuse(*arguments, **keywords):
        raise RuntimeError("this jaxlib has no GPU support")
    return refuse
"""


class Build(NamedTuple):
    jaxlib: Release
    python: tuple[int, ...]
    oldest_numpy: str

    @property
    def needs(self) -> list[str]:
        """What it imports. An environment gets these from PyPI."""
        uses_flatbuffers = self.jaxlib < (0, 3, 15)
        return ["absl-py", *["flatbuffers<3"] * uses_flatbuffers]

    def suits(self, jax: Release) -> bool:
        """Before 0.3.0, JAX also accepted a jaxlib that came after it."""
        is_too_new = self.jaxlib >= (0, 3) if jax < (0, 3) else self.jaxlib > jax
        return _oldest_jaxlib(jax) <= self.jaxlib and not is_too_new


def _oldest_jaxlib(jax: Release) -> Release:
    floors = (pair.split("=") for pair in _OLDEST_JAXLIB.split())
    return [release(jaxlib) for since, jaxlib in floors if release(since) <= jax][-1]


def _environment(jax: Release) -> Environment:
    """Its NumPy, SciPy and ml_dtypes are the last that work."""
    numpy, scipy = ("1.22.4", "1.9.3") if jax < (0, 3, 15) else ("1.23.5", "1.10.1")
    return Environment(str(jax), "", numpy, scipy, "0.2.0" * (jax >= (0, 4, 7)), ("3.10",))


ENVIRONMENTS = {jax: _environment(jax) for jax in RELEASES if jax < OLDEST_SUPPORTED}


def program() -> str | None:
    found = (shutil.which(name) for name in ("micromamba", "mamba", "conda"))
    return next(filter(None, found), None) or os.environ.get("MAMBA_EXE") or None


def builds_for(jax: Release) -> list[Build]:
    """Those that the release accepts. The nearest to its own jaxlib come first."""
    own = dates.jaxlib_beside(jax) if jax >= (0, 2, 1) else _oldest_jaxlib(jax)
    suiting = [each for each in _builds(program()) if each.suits(jax)]
    earlier = sorted((each for each in suiting if each.jaxlib <= own), reverse=True)
    return earlier + sorted(each for each in suiting if each.jaxlib > own)


@cache
def _builds(conda: str | None) -> frozenset[Build]:
    found = set()

    def note(package: dict[str, Any]) -> None:
        """The three programs nest their packages differently."""
        name = package.get("build", "") if package.get("name") == "jaxlib" else ""
        if python := re.match(r"(?:cpu_)?py(3)(\d+)h", name):
            numpy = re.search(r"numpy >=([\d.]+)", " ".join(package["depends"]))
            version = tuple(map(int, python.groups()))
            found.add(Build(release(package["version"]), version, numpy[1] if numpy else "0"))

    if conda:
        listed = _run(conda, "search", *_CHANNEL, "--json", f"jaxlib<{OLDEST_SUPPORTED}")
        json.loads(listed, object_hook=note)
    return frozenset(each for each in found if each.python >= _OLDEST_PYTHON_OF_UV)


def interpreter_with(build: Build) -> Path:
    """It is installed on first use."""
    python = ".".join(map(str, build.python))
    prefix = kept_folder("conda") / f"jaxlib-{build.jaxlib}-python-{python}"
    with one_at_a_time(prefix.parent):
        if not (prefix / "jaxcompat-ready").exists():
            shutil.rmtree(prefix, ignore_errors=True)
            wanted = f"python={python}", f"jaxlib=={build.jaxlib}"
            _run(str(program()), "create", "-y", "-p", str(prefix), *_CHANNEL, *wanted)
            if build.jaxlib < (0, 3):
                _serve_earlier_releases(next(prefix.glob("lib/python3*/site-packages/jaxlib")))
            (prefix / "jaxcompat-ready").touch()
    return prefix / "bin/python"  # jaxlib had no build for Windows before 0.4.13.


def _serve_earlier_releases(jaxlib: Path) -> None:
    """JAX before 0.2.18 asks for two names that its stand-in has lost. Neither computes."""
    client = jaxlib / "xla_client.py"
    source = client.read_bytes()
    client.unlink()  # It is a hard link into conda's own cache.
    client.write_bytes(source + _LOCAL_BACKEND.encode())
    if not any(jaxlib.glob("cusolver*")):
        (jaxlib / "cusolver.py").write_text(_NO_CUSOLVER)


def lend_jaxlib(interpreter: Path, folder: Path) -> None:
    """To an environment on that interpreter. A link lets jaxlib find conda's shared libraries."""
    (site_packages,) = folder.glob("lib/python3*/site-packages")
    lender = interpreter.parents[1] / site_packages.relative_to(folder)
    if not (site_packages / "jaxlib").is_symlink():
        (site_packages / "jaxlib").symlink_to(lender / "jaxlib")
    for metadata in lender.glob("jaxlib-*-info"):
        # Without its list of files, no installer can remove them from the lender.
        listing = shutil.ignore_patterns("RECORD", "installed-files.txt", "top_level.txt")
        shutil.copytree(metadata, site_packages / metadata.name, ignore=listing, dirs_exist_ok=True)


def _run(*words: str) -> str:
    # An empty override makes conda choose the builds for the CPU.
    variables = {**os.environ, "CONDA_OVERRIDE_CUDA": "", "NO_COLOR": "1"}
    words += ("--offline",) * (os.getenv("UV_OFFLINE", "").lower() in ("1", "true", "yes"))
    done = subprocess.run(
        words, env=variables, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        raise RevivalError(f"error: {Path(words[0]).name}: {(done.stderr or done.stdout).strip()}")
    return done.stdout

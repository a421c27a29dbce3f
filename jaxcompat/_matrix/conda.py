"""Environments for JAX before 0.4.13. PyPI no longer has their jaxlib, and conda-forge does."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from jaxcompat._catalog import dates
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, RELEASES, Release, release
from jaxcompat._matrix.environments import Environment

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
_LAST_NUMBERED_APART = "0.1.76"
_TRIAL = "import jax; assert jax.jit(jax.grad(lambda x: x * x))(3.0) == 6"


def _environment(jax: Release) -> Environment:
    """It holds ranges, in which conda picks what it has."""
    floors = (pair.split("=") for pair in _OLDEST_JAXLIB.split())
    oldest = [jaxlib for since, jaxlib in floors if release(since) <= jax][-1]
    beside = [jaxlib for jaxlib, its in dates.JAX_BY_JAXLIB.items() if release(its) <= jax]
    newest = jax if jax >= (0, 3) else max(release(beside[-1]), release(oldest))
    numpy, scipy = ("<1.23", "<1.10") if jax < (0, 3, 15) else ("<1.24", "<1.11")
    ml_dtypes = "<0.3" if jax >= (0, 4, 7) else ""
    return Environment(str(jax), f">={oldest},<={newest}", numpy, scipy, ml_dtypes, ("3.10",))


ENVIRONMENTS = {jax: _environment(jax) for jax in RELEASES if jax < OLDEST_SUPPORTED}


def program() -> str | None:
    found = (shutil.which(name) for name in ("micromamba", "mamba", "conda"))
    return next(filter(None, found), None) or os.environ.get("MAMBA_EXE") or None


def python_in(prefix: Path) -> Path:
    return prefix / "bin/python"  # jaxlib had no build for Windows before 0.4.13.


def build(
    environment: Environment, prefix: Path, requirements: Sequence[str], cwd: Path, log: BinaryIO
) -> bool:
    """Whether `prefix` now holds that JAX, in working order, with the requirements."""

    def succeeds(*words: object) -> bool:
        # An empty override makes conda choose the builds for the CPU.
        variables = {**os.environ, "CONDA_OVERRIDE_CUDA": "", "NO_COLOR": "1"}
        return not subprocess.call(
            list(map(str, words)),
            cwd=cwd,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=subprocess.STDOUT,
        )

    limits = [f"numpy{environment.numpy}", f"scipy{environment.scipy}"]
    pins = [f"jax=={environment.jax}", *limits]
    pins += [f"ml_dtypes{environment.ml_dtypes}"] if environment.ml_dtypes else []
    asked = [word for each in requirements for word in _as_arguments(each)]
    create = [program(), "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge"]
    python = python_in(prefix)
    for jaxlib in _jaxlib_ranges(environment):
        shutil.rmtree(prefix, ignore_errors=True)
        if succeeds(*create, "python<3.11", "pip", f"jaxlib{jaxlib}", *limits):
            is_installed = succeeds(python, "-m", "pip", "install", *pins, *asked)
            return is_installed and succeeds(python, "-c", _TRIAL)
    return False


def _jaxlib_ranges(environment: Environment) -> list[str]:
    """Before 0.3.0, JAX also ran on a jaxlib that came after it."""
    later = f"{environment.jaxlib.partition(',')[0]},<={_LAST_NUMBERED_APART}"
    return [environment.jaxlib, later] if environment.release < (0, 3) else [environment.jaxlib]


def _as_arguments(requirement: str) -> list[str]:
    return requirement.split(maxsplit=1) if requirement.startswith("-") else [requirement]

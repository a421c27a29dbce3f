"""When JAX, its common libraries and the tools that build wheels were released."""

from __future__ import annotations

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog.releases import OLDEST_KNOWN, Release, release

LIBRARIES = ("flax", "dm-haiku", "optax", "chex", "equinox", "numpyro", "jaxopt")

# Each jaxlib from before the two shared their numbers, with the JAX that came out beside it.
JAX_BY_JAXLIB = {
    "0.1.55": "0.2.0",
    "0.1.56": "0.2.3",
    "0.1.57": "0.2.6",
    "0.1.58": "0.2.8",
    "0.1.59": "0.2.9",
    "0.1.61": "0.2.10",
    "0.1.63": "0.2.11",
    "0.1.65": "0.2.12",
    "0.1.66": "0.2.13",
    "0.1.67": "0.2.14",
    "0.1.68": "0.2.17",
    "0.1.69": "0.2.18",
    "0.1.70": "0.2.19",
    "0.1.71": "0.2.20",
    "0.1.72": "0.2.22",
    "0.1.73": "0.2.24",
    "0.1.74": "0.2.25",
    "0.1.75": "0.2.26",
    "0.1.76": "0.2.28",
}

# Each NumPy, with the first JAX whose metadata asks for it.
JAX_NEEDING_NUMPY = {
    "1.17": "0.2.15",
    "1.18": "0.2.19",
    "1.19": "0.2.27",
    "1.20": "0.3.16",
    "1.21": "0.4.7",
    "1.22": "0.4.14",
    "1.24": "0.4.31",
    "1.25": "0.5.0",
    "1.26": "0.6.2",
    "2.0": "0.7.2",
    "2.1": "0.11.0",
    "2.2": "0.12.0",
}

# The day on which each series came out.
_SERIES = {
    "numpy": "1.21=2021-06-22 1.22=2021-12-31 1.24=2022-12-18 1.25=2023-06-17 2.1=2024-08-18 "
    "2.3=2025-06-07 2.4=2025-12-20 2.5=2026-06-21",
    "scipy": "1.7=2021-06-20 1.8=2022-02-05 1.9=2022-07-29 1.10=2023-01-03 1.11=2023-06-25 "
    "1.12=2024-01-20 1.13=2024-04-02 1.14=2024-06-24 1.15=2025-01-03 1.16=2025-06-22 "
    "1.17=2026-01-10 1.18=2026-06-18",
}


class Tenure(NamedTuple):
    """The time in which a version was the newest. `end` is None if no later one is known."""

    start: date
    end: date | None


@cache
def _tables() -> dict[str, str]:
    sections = Path(__file__).with_name("release_dates.txt").read_text("ascii").split("\n[")[1:]
    return dict(section.split("]") for section in sections)


@cache
def days_of(package: str) -> dict[Release, date]:
    """In the order of the versions. Empty for a package that is not listed."""
    pairs = (word.split("=") for word in _tables().get(package, "").split())
    return {release(version): date.fromisoformat(day) for version, day in pairs}


def tenure(package: str, version: Release) -> Tenure | None:
    days = days_of(package)
    so_far = [day for known, day in days.items() if known <= version]
    later = [day for known, day in days.items() if known > version]
    return Tenure(so_far[-1], min(later, default=None)) if so_far else None


def released_on(jax: Release) -> date:
    """A release newer than the table counts as its last."""
    found = tenure("jax", max(jax, OLDEST_KNOWN))
    assert found
    return found.start


def current_on(day: date) -> Release:
    """The JAX that was published last by that day, and 0.2.0 for any day before that."""
    so_far = [(when, jax) for jax, when in days_of("jax").items() if when <= day]
    return max(so_far)[1] if so_far else OLDEST_KNOWN


def jax_beside(jaxlib: Release) -> Release:
    if jaxlib >= OLDEST_KNOWN:
        return jaxlib
    paired = [jax for known, jax in JAX_BY_JAXLIB.items() if release(known) <= jaxlib]
    return release(paired[-1]) if paired else jaxlib


def jaxlib_beside(jax: Release) -> Release:
    if jax >= release("0.3.0"):
        return jax
    return max(release(jaxlib) for jaxlib, its in JAX_BY_JAXLIB.items() if release(its) <= jax)


def first_jax_needing(numpy: Release) -> Release | None:
    """The first JAX that cannot be installed beside any NumPy older than this one."""
    needing = (jax for needed, jax in JAX_NEEDING_NUMPY.items() if release(needed) >= numpy)
    return next(map(release, needing), None)


def release_after(jax: Release) -> Release | None:
    return next((known for known in days_of("jax") if known > jax), None)


@cache
def first_jax_beside(package: str, version: str) -> Release:
    """The first JAX whose code is taken to have had that release of NumPy or SciPy."""
    days = dict(word.split("=") for word in _SERIES[package].split())
    return current_on(date.fromisoformat(days[version.removesuffix(".0")]))

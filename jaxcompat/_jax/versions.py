"""Every question about the installed releases."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module

from jaxcompat._catalog.model import Entry, Home
from jaxcompat._catalog.releases import NEWEST, OLDEST_SUPPORTED, Release, release

NAMES = {
    "jax": ("__version__", "__version_info__"),
    "jax.version": ("__version__", "__version_info__"),
    "jax.lib": ("__version__",),
    "jax._src.lib": ("version", "version_str"),
    "jaxlib": ("__version__",),
    "jaxlib.version": ("__version__", "__version_info__"),
}
"""A program can read a version from these names. All but the first two modules give jaxlib's."""


class UnsupportedJaxError(ImportError):
    """The installed JAX is too old for jaxcompat."""


@cache
def installed(package: str = "jax") -> Release:
    """Returns the installed release of a package that dates entries, and imports that package."""
    if package == "python":
        return Release(sys.version_info[:3])
    if package not in ("jax", "jaxlib"):
        return release(import_module(package).__version__)
    version = release(import_module(f"{package}.version").__version__)
    if version < OLDEST_SUPPORTED:
        raise UnsupportedJaxError(
            f"jaxcompat needs {package} {OLDEST_SUPPORTED} or newer, and {version} is installed. "
            "Upgrade with: pip install --upgrade jax jaxlib"
        )
    return version


def at_least(version: str, package: str = "jax") -> bool:
    return installed(package) >= release(version)


def holds(home: Home) -> bool:
    if home.since is None and home.until is None and home.jaxlib_since is None:
        return True
    return home.holds_on(installed(home.package)) and (
        home.jaxlib_since is None or at_least(home.jaxlib_since, "jaxlib")
    )


def has_changed(entry: Entry) -> bool:
    """Tells whether the installed release has the change that `entry` records."""
    return entry.is_changed_on(installed(entry.package))


def is_ahead_of_catalog() -> bool:
    return installed() > NEWEST

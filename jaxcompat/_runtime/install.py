"""`jaxcompat.install()`."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from functools import partial
from importlib import import_module

from jaxcompat._catalog.releases import Release
from jaxcompat._runtime import import_hook, scope


def install(as_of: str | None = None, only: Iterable[str] | None = None) -> None:
    """Give code that says `import jax` the names, call forms and results of the JAX of its time.

    It does not import JAX, and works before or after JAX is imported. Repeated calls add up.

    Args:
        as_of: The JAX that the code was written for: a release such as "0.3.15", a date, or
            "installed" for today's results. By default it is worked out, for the program and for
            each of its dependencies.
        only: The import names of the packages to serve; `"__main__"` is the script. By default,
            every package.

    Raises:
        ValueError: `as_of` is no JAX release, or a package already has another one.
    """
    stated = None if as_of is None else str(import_module("jaxcompat._era").parse_as_of(as_of))
    packages = [scope.EVERYTHING] if only is None else checked_packages(only)
    find_era = partial(_find_era, folder=os.getcwd())  # noqa: PTH109
    scope.register(packages, stated, find_era, import_hook.prepare_for_new_views)
    import_hook.activate()
    import_hook.meet_imported_modules()
    if "jax" in sys.modules and any(view.as_of for view in scope.registered()):
        import_module("jaxcompat._runtime.bound_names").rebind()


def _find_era(file: str | None, as_of: str | None, folder: str) -> Release | None:
    # Imported late, so that a process which never uses JAX pays nothing.
    discovery = import_module("jaxcompat._runtime.discovery")
    found: Release | None = discovery.release_of(file, as_of, folder)
    return found


def checked_packages(only: Iterable[str]) -> list[str]:
    packages = [only] if isinstance(only, str) else list(only)
    if not packages:
        raise ValueError("`only` names no package; leave it out to serve every package")
    for package in packages:
        if not isinstance(package, str) or not all(map(str.isidentifier, package.split("."))):
            raise ValueError(f"{package!r} is not an import name, such as 'haiku' for dm-haiku")
        if package.partition(".")[0] in scope.INTERNAL:
            raise ValueError(f"{package!r} always gets today's JAX; name the code that uses it")
    return packages


install.__module__ = "jaxcompat"

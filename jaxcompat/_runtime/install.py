"""`jaxcompat.install()`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any

from jaxcompat._catalog.releases import Release
from jaxcompat._runtime import import_hook, loaded, scope, workers


def install(as_of: str | None = None, only: Iterable[str] | None = None) -> None:
    """Give code that says `import jax` the names, call forms and results of the JAX of its time.

    It does not import JAX, and works before or after JAX is imported. Repeated calls add up.
    The Python processes that this one starts afterwards get the same.

    Args:
        as_of: The JAX that the code was written for: a release such as "0.3.15", a date, or
            "installed" for today's results. By default it is worked out from the program.
        only: The import names of the packages to serve; `"__main__"` is the script. By default,
            every package.

    Raises:
        ValueError: `as_of` is no JAX release, or a package already has another one.
    """
    from jaxcompat._era import parse_as_of

    stated = None if as_of is None else str(parse_as_of(as_of))
    packages = [scope.EVERYTHING] if only is None else checked_packages(only)
    serve(packages, stated)
    os.environ.update(workers.environment(workers.INSTALL, scope.served()))
    if stated is None:
        _discovery().decide_for_workers(os.getcwd())  # noqa: PTH109


def serve(
    packages: Iterable[str] = (scope.EVERYTHING,), as_of: str | None = None, may_yield: bool = False
) -> None:
    """Serves the packages in this process alone.

    With `may_yield`, a later call can name another release.
    """
    eras = _Eras(os.getcwd())  # noqa: PTH109
    scope.register(packages, as_of, eras, import_hook.prepare_for_new_views, may_yield)
    import_hook.activate()
    import_hook.meet_imported_modules()
    if loaded.has("jax") and any(view.as_of or view.program for view in scope.registered()):
        from jaxcompat._runtime import bound_names

        bound_names.rebind()


def _discovery() -> Any:
    # Imported late, so that a process which never uses JAX pays nothing.
    from jaxcompat._runtime import discovery

    return discovery


class _Eras:
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def release_of(self, file: str | None, as_of: str | None, is_alone: bool) -> Release | None:
        return _discovery().release_of(file, as_of, self._folder, is_alone)

    def is_shared(self, as_of: str | None) -> bool:
        return _discovery().is_shared(as_of, self._folder)

    def is_bystander(self, file: str) -> bool:
        return _discovery().is_bystander(file)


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

"""One program ran on one JAX, so a library has its own era only if it cannot run on that."""

from __future__ import annotations

import sys
from functools import cache
from pathlib import Path

from jaxcompat._catalog.releases import Release
from jaxcompat._era.dependencies import era_of_dependency, obstacles_to
from jaxcompat._era.distributions import Distribution
from jaxcompat._era.model import Era, Evidence
from jaxcompat._project.cache import Cache

_own_era = cache(era_of_dependency)


def era_beside(
    library: Distribution, program: Release | None, installed: Release, file: Path | None = None
) -> Era:
    """`file` is the one that is being imported. Without it, the library's top level is."""
    obstacles = _obstacles(library, program or installed)
    asked = {library.module_of(file)} if file else {Path(n).stem for n in library.top_level}
    for obstacle, modules in obstacles:
        if modules is None or any(name in asked or name in sys.modules for name in modules):
            era = _own_era(library, None, installed)
            return era._replace(reason=f"it cannot run on the program's JAX, since {obstacle}")
    return Era(program, "it can run on the program's JAX")


@cache
def _obstacles(library: Distribution, jax: Release) -> list[tuple[Evidence, set[str] | None]]:
    """Each obstacle, with the modules that meet it. An old file that nothing imports is none."""
    certain, on_import = obstacles_to(library, jax)
    if certain:
        return [(certain, None)]
    by_module = {library.module_of(Path(str(each.file))): each for each in reversed(on_import)}
    return [(each, _leading_to(library, module)) for module, each in by_module.items()]


def _leading_to(library: Distribution, module: str) -> set[str]:
    """The module, and those that import it, directly or not."""
    found, pending = {module}, [module]
    for each in pending:
        more = set(_importers(library).get(each, ())) - found
        pending += more
        found |= more
    return found


@cache
def _importers(library: Distribution) -> dict[str, list[str]]:
    def read() -> object:
        from jaxcompat._era import installed_code  # With a warm cache, nothing is parsed.

        return installed_code.importers_in(library)

    with Cache(library.info) as kept:
        return kept.get("importers", library.stamp, read)

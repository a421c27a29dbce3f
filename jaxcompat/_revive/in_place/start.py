"""What each Python process of an upgraded environment does first. A stored `.pth` file names it."""

from __future__ import annotations

import os

from jaxcompat._catalog.releases import RAN_BESIDE, Release, release
from jaxcompat._runtime import failure, import_hook, install, scope


class _OneEra(install._Eras):
    """`run`, `install()` and the pytest plugin replace this, and so still find an older era."""

    def __init__(self, jax: str) -> None:
        super().__init__(os.curdir)
        self._jax = jax

    def release_of(self, file: str | None, as_of: str | None, is_alone: bool) -> Release | None:
        return super().release_of(file, self._jax, is_alone)

    def is_shared(self, as_of: str | None) -> bool:
        return True


def as_it_was(jax: str, **beside: str) -> None:
    """All code gets the results of the JAX, NumPy and SciPy that the environment had."""
    RAN_BESIDE.update({(release(jax), name): release(each) for name, each in beside.items()})
    eras = _OneEra(jax)
    scope.register([scope.EVERYTHING], None, eras, import_hook.prepare_for_new_views, False)
    import_hook.activate()
    import_hook.meet_imported_modules()
    failure.watch()

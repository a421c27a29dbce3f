"""Old code is told the version whose behaviour it gets, so that it takes the right branches."""

from __future__ import annotations

from typing import Any

from jaxcompat._catalog.releases import Release
from jaxcompat._jax import versions
from jaxcompat._runtime.view import View


def as_seen_by(view: View, module: str, name: str, installed: Any) -> Any:
    """Gives a view its own era for a version's name, and `installed` for any other name."""
    if name not in versions.NAMES.get(module, ()):
        return installed
    if view.as_of is None or view.as_of >= versions.installed():
        return installed
    shown = view.as_of if module in ("jax", "jax.version") else _jaxlib_beside(view.as_of)
    return str(shown) if isinstance(installed, str) else tuple(shown)


def _jaxlib_beside(jax: Release) -> Release:
    from jaxcompat._catalog.dates import jaxlib_beside  # Few programs ask, and it loads `pathlib`.

    return jaxlib_beside(jax)

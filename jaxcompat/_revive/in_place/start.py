"""What each Python process of an upgraded environment does first. A stored `.pth` file names it."""

from __future__ import annotations

from jaxcompat._catalog.releases import RAN_BESIDE, release
from jaxcompat._runtime import failure, install


def as_it_was(jax: str, **beside: str) -> None:
    """All code gets the results of the JAX, NumPy and SciPy that the environment had."""
    RAN_BESIDE.update({(release(jax), name): release(each) for name, each in beside.items()})
    install.serve(as_of=jax, may_yield=True)
    failure.watch()

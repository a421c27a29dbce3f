"""Random number generators."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PRIVATE = "jax._src.random.prng.*"

GENERATOR_OF_KEY_DTYPE = "_impl" if at_least("0.4.20") else "impl"

PRNGImpl: type[Any] = borrow(Home(_PRIVATE, since="0.10.2"), "jax._src.prng.*")
PRNGKeyArray: type[Any] = borrow(
    Home(_PRIVATE, since="0.10.2"),
    Home("jax._src.prng.PRNGKeyArrayImpl", until="0.4.24"),
    Home("jax._src.prng.*", since="0.4.24"),
)
PRNG_IMPLS: dict[str, Any] = borrow("jax._src.random.*")
default_prng_impl: Callable[[], Any] = borrow(
    Home("jax._src.random.core.*", since="0.10.2"), "jax._src.random.*"
)
prngs: dict[str, Any] = borrow(Home(_PRIVATE, since="0.10.2"), "jax._src.prng.*")
random_wrap: Function = borrow(Home(_PRIVATE, since="0.10.2"), "jax._src.prng.*")

defer(globals())

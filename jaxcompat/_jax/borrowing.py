"""Names that are borrowed from JAX, each found when it is first used.

A subject's file has a `borrow` line for each name, and ends with `defer(globals())`. Read its
names as attributes, as in `core.Tracer`: `from ... import Tracer` would look the name up at once,
and so lose a whole module when only one function needs it.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from jaxcompat._catalog.model import Home, as_homes
from jaxcompat._jax import homes, versions

Function = Callable[..., Any]


class Borrowed(NamedTuple):
    homes: tuple[Home, ...]
    otherwise: Callable[[], Any] | None

    def named(self, name: str) -> Borrowed:
        return self._replace(
            homes=tuple(home._replace(path=home.path.replace("*", name)) for home in self.homes)
        )

    def _cheapest_first(self) -> tuple[Home, ...]:
        """Puts the homes in `jax.extend` last, because importing that package loads Pallas.

        On a known release, the private home has the same object.
        """
        if "jax.extend" in sys.modules or versions.is_ahead_of_catalog():
            return self.homes
        return tuple(sorted(self.homes, key=lambda home: home.path.startswith("jax.extend")))

    def find(self) -> Any:
        try:
            return homes.first(self.homes[-1].path, self._cheapest_first())
        except homes.MissingHomeError as error:
            if self.otherwise is None:
                raise
            try:
                return self.otherwise()
            except Exception:
                raise error from error.__cause__


TABLES: dict[str, dict[str, Borrowed]] = {}


def borrow(*places: str | Home, otherwise: Callable[[], Any] | None = None) -> Any:
    """Declares a name's homes, public ones first. `*` stands for the name being assigned.

    `otherwise` finds the object without its name, for those that too much depends on.
    """
    return Borrowed(as_homes(places), otherwise)


def defer(namespace: dict[str, Any]) -> None:
    module = namespace["__name__"]
    names = [name for name, value in namespace.items() if isinstance(value, Borrowed)]
    table = TABLES[module] = {name: namespace.pop(name).named(name) for name in names}

    def find(name: str) -> Any:
        if name not in table:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        namespace[name] = table[name].find()
        return namespace[name]

    namespace["__getattr__"] = find

"""Objects that can be imported, annotated with and subclassed, and raise when used."""

from __future__ import annotations

import copyreg
from functools import cache
from typing import Any, NoReturn

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Backport, Entry
from jaxcompat._jax import versions


class UnavailableError(NotImplementedError):
    """A name resolves, but what it did cannot be had on the installed JAX."""


class _Placeholder(type):
    _message: str
    _recipe: tuple[str, str]

    def _refuse(cls, *args: object, **kwargs: object) -> NoReturn:
        raise UnavailableError(cls._message)

    __call__ = __getitem__ = __setitem__ = __contains__ = __iter__ = __bool__ = _refuse

    def __getattr__(cls, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        cls._refuse()

    def __repr__(cls) -> str:
        return f"<placeholder for {cls._recipe[0]}>"


@cache
def placeholder(path: str, entry: Entry) -> Any:
    if isinstance(entry, Backport):
        problem = (
            f"`{path}` needs JAX {entry.release} or newer; {versions.installed()} is installed."
        )
        sentences = [problem, entry.difference, entry.advice]
    else:
        problem = f"jaxcompat has only a placeholder for `{path}`:"
        reason = entry.difference.rstrip(".") + "."
        sentences = [describe.what_changed(entry), problem, reason, describe.replacement(entry)]
    body = {"_message": " ".join(filter(None, sentences)), "_recipe": (path, entry.path)}
    return _Placeholder(path.rpartition(".")[2], (), body)


def _unpickle(path: str, entry_path: str) -> Any:
    return placeholder(path, index.at(entry_path)[0])


copyreg.pickle(_Placeholder, lambda cls: (_unpickle, cls._recipe))

UNTYPED: Any = None
"""What the mirror's files show type checkers for a name that has no home to import it from."""

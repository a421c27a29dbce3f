"""Stand-ins that let a library define what it defines on import, and raise when really used."""

from __future__ import annotations

import builtins
import copyreg
import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, NoReturn, TypeVar

from jaxcompat._catalog import describe, index, lost_names
from jaxcompat._catalog.lost_names import Nature
from jaxcompat._catalog.model import Backport, Entry, Removed
from jaxcompat._jax import versions

_DATA = (bool, int, float, str, bytes, tuple, list, dict, set, frozenset)


class UnavailableError(NotImplementedError):
    """A name resolves, but what it did cannot be had on the installed JAX."""


def _refuse(self: Any, /, *args: object, **kwargs: object) -> NoReturn:
    raise UnavailableError(self._refusal)


class _Placeholder(type):
    """Stands for a lost function or value. It is a type so that annotations can hold it."""

    _refusal: str
    _recipe: tuple[str, str]
    _kind: str

    __setitem__ = __delitem__ = __contains__ = __iter__ = __len__ = __bool__ = _refuse
    __index__ = __float__ = __lt__ = __le__ = __gt__ = __ge__ = __enter__ = __exit__ = _refuse

    def __call__(cls, /, *args: object, **kwargs: object) -> Any:
        if cls._kind == "factory" or (args and cls._kind != "added" and _is_being_defined(args[0])):
            return _like(cls, cls.__name__, "result")
        _refuse(cls)

    def __getitem__(cls, parameters: object) -> Any:
        return cls if cls._kind == "type" else _refuse(cls)

    def __getattr__(cls, name: str) -> Any:
        return _missing(cls, name, takes_rules=cls._kind == "result")

    def __instancecheck__(cls, instance: object) -> bool:
        """Raises, because a lost alias or tuple stood for types that may still have instances."""
        return False if cls._kind == "added" else _refuse(cls)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return type.__subclasscheck__(cls, subclass)

    def __eq__(cls, other: object) -> bool:
        return _refuse(cls) if isinstance(other, _DATA) else cls is other

    __hash__ = type.__hash__

    def __repr__(cls) -> str:
        return f"<placeholder for {cls._recipe[0]}>"


def _like(other: Any, name: str, kind: str) -> _Placeholder:
    body = {"_refusal": other._refusal, "_recipe": other._recipe, "_kind": kind}
    return _Placeholder(name, (), body)


def _is_being_defined(value: Any) -> bool:
    """Tells whether a function is being decorated, which is so until its module binds its name."""
    if not isinstance(value, FunctionType | type) or "<" in value.__qualname__:
        return False
    module = sys.modules.get(value.__module__)
    namespace = vars(module) if module else getattr(value, "__globals__", None)
    name = value.__qualname__.partition(".")[0]
    return namespace is not None and name not in namespace and not hasattr(builtins, name)


def _missing(holder: Any, name: str, takes_rules: bool) -> Callable[..., Any]:
    """Rules such as `defvjp` can be dropped, since what they are for raises."""
    if name.startswith("_"):
        raise AttributeError(name)
    if name == "cache_clear":
        # Programs emptied JAX's private caches to free memory, and one function now does that.
        return _clear_caches
    if takes_rules and name.startswith("def") and not name.startswith("default"):
        return lambda rule=None, *rules, **options: rule
    _refuse(holder)


def _clear_caches() -> None:
    from jaxcompat._jax import jaxlib

    if jaxlib.CAN_CLEAR_CACHES:
        sys.modules["jax"].clear_caches()


class _LostMember:
    """Stands for a lost class's member, which a subclass is free to define or assign."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return _like(owner, self._name, "value")
        return _missing(instance, self._name, takes_rules=_is_bare(instance))


class _LostClass:
    """Stands for a lost class.

    It has no metaclass, so that a subclass can have any. JAX makes no instances of it.
    """

    _refusal: str

    def __init__(self, /, *args: object, **kwargs: object) -> None:
        pass

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__()

    def __class_getitem__(cls, parameters: object) -> type:
        return cls

    __call__ = __getitem__ = __iter__ = __enter__ = __exit__ = _refuse

    def __getattr__(self, name: str) -> Any:
        return _missing(self, name, takes_rules=_is_bare(self))

    def __eq__(self, other: object) -> Any:
        is_unknown = (
            _is_bare(self) and self is not other and isinstance(other, (type(self), *_DATA))
        )
        return _refuse(self) if is_unknown else NotImplemented

    def __hash__(self) -> int:
        """All instances hash alike, so that a dictionary asks `__eq__`.

        The real objects may have been equal.
        """
        return hash(type(self)) if _is_bare(self) else object.__hash__(self)


def _is_bare(instance: object) -> bool:
    """Tells whether an object is of the placeholder itself, and not of a library's subclass."""
    return "_recipe" in vars(type(instance))


def _lost_class(path: str, members: tuple[str, ...], body: dict[str, Any]) -> type:
    module, _, name = path.rpartition(".")
    bases: tuple[type, ...] = (_LostClass,)
    if name.endswith(("Error", "Exception", "Warning")):
        bases = (Warning if name.endswith("Warning") else Exception,)
    elif name.endswith("Primitive"):
        bases = (_lost_primitive_class(),)
    else:
        body = body | {member: _LostMember(member) for member in members}
    # Pickle finds a class by its module, and the mirror has it whatever the era.
    where = f"jaxcompat{module[3:]}" if module.partition(".")[0] == "jax" else module
    return type(name, bases, body | {"__module__": where, "__doc__": body["_refusal"]})


@cache
def _lost_primitive_class() -> type:
    """Makes the class of lost primitives, which take every rule and are keys of JAX's tables."""

    def __init__(self: Any, name: str, /, *args: object, **kwargs: object) -> None:
        base.__init__(self, name)

    from jaxcompat._jax import core  # It imports JAX.

    base: Any = core.Primitive
    return type("LostPrimitive", (base,), {"__init__": __init__, "bind": _refuse})


_primitives: dict[str, Any] = {}


def _lost_primitive(name: str, refusal: str) -> Any:
    """Returns the same object for a lost primitive, from whichever module it is imported."""
    primitive = _lost_primitive_class()(name.removeprefix("_deprecated_").removesuffix("_p"))
    primitive._refusal = refusal
    return _primitives.setdefault(primitive.name, primitive)


def _nature(path: str, entry: Entry) -> Nature:
    """Says what kind of thing a name was.

    The census does not read jaxlib, so jaxlib's names are judged by their spelling.
    """
    name = path.rpartition(".")[2].lstrip("_")
    if not isinstance(entry, Removed):
        return Nature("added")
    is_class = name[:1].isupper() and not name.isupper()
    guess = "primitive" if name.endswith("_p") else "class" if is_class else "value"
    return lost_names.nature_of(path) or Nature(guess)


def _refusal(path: str, entry: Entry) -> str:
    if isinstance(entry, Backport):
        problem = (
            f"`{path}` needs JAX {entry.release} or newer; {versions.installed()} is installed."
        )
        sentences = [problem, entry.difference, entry.advice]
    else:
        problem = f"jaxcompat has only a placeholder for `{path}`:"
        reason = entry.difference.rstrip(".") + "."
        sentences = [describe.what_changed(entry), problem, reason, describe.replacement(entry)]
    return " ".join(filter(None, sentences))


@cache
def placeholder(path: str, entry: Entry) -> Any:
    name, (kind, members) = path.rpartition(".")[2], _nature(path, entry)
    refusal = _refusal(path, entry)
    body = {"_refusal": refusal, "_recipe": (path, entry.path)}
    if kind == "primitive":
        return _lost_primitive(name, refusal)
    if kind == "typevar":
        return TypeVar(name)
    if kind == "class":
        return _lost_class(path, members, body)
    return _Placeholder(name, (), body | {"_kind": kind})


def is_placeholder(value: object) -> bool:
    if isinstance(value, type):
        return "_recipe" in vars(value) and "_refusal" in vars(value)
    return any(value is each for each in _primitives.values())


def _unpickle(path: str, entry_path: str) -> Any:
    supplied = (each for each in index.at(entry_path) if isinstance(each, Removed | Backport))
    return placeholder(path, next(supplied))


copyreg.pickle(_Placeholder, lambda cls: (_unpickle, cls._recipe))

UNTYPED: Any = None
"""The mirror's files show this to type checkers for a name that has no home."""

"""Subclasses of the keys of pytree paths, which were dataclasses until jaxlib took them over.

Code always gets JAX's own classes, so that `type(key) is DictKey` holds. They cannot be the bases
of one class, and nothing in them can change a class statement's bases. So in a package that has
used one, the class statement itself puts a dataclass in its place.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, partial
from types import ModuleType
from typing import Any

import jax

from jaxcompat._catalog import index
from jaxcompat._legacy import class_statements
from jaxcompat._legacy.class_statements import Builder
from jaxcompat._runtime import interpreter, scope
from jaxcompat._runtime.interpreter import add_to_class


@dataclass(frozen=True)
class SequenceKey:
    idx: int

    def __str__(self) -> str:
        return f"[{self.idx!r}]"


@dataclass(frozen=True)
class DictKey:
    key: Hashable

    def __str__(self) -> str:
        return f"[{self.key!r}]"


@dataclass(frozen=True)
class GetAttrKey:
    name: str

    def __str__(self) -> str:
        return f".{self.name}"


@dataclass(frozen=True)
class FlattenedIndexKey:
    key: int

    def __str__(self) -> str:
        return f"[<flat index {self.key}>]"


_DATACLASSES = (SequenceKey, DictKey, GetAttrKey, FlattenedIndexKey)
# By identity, since a base need not be hashable.
_TWINS = {id(vars(jax.tree_util)[twin.__name__]): twin for twin in _DATACLASSES}
_old_users: set[str] = set()


class _Key:
    """Stands for a key class in `jax.tree_util`, and notes the old packages that look it up."""

    def __init__(self, name: str) -> None:
        self._name = name
        (self._entry,) = index.process_wide("jax.tree_util.GetAttrKey.__init_subclass__")

    def __get__(self, module: Any, owner: type) -> Any:
        if module is None:
            return self
        if (view := scope.caller()) and view.had(self._entry):
            _old_users.add(scope.calling_module().partition(".")[0])
        return vars(module)[self._name]

    def __set__(self, module: ModuleType, value: object) -> None:
        vars(module)[self._name] = value


def _for_old_users(build: Builder, asker: scope.Asker) -> Builder:
    is_old_user = str(asker.get("__name__")).partition(".")[0] in _old_users
    return partial(_build_on_twins, build) if is_old_user else build


def _build_on_twins(build: Builder, body: Any, name: str, /, *bases: Any, **options: Any) -> type:
    if any(id(base) in _TWINS for base in bases):
        _count_twins_as_keys()
    return build(body, name, *(_TWINS.get(id(base), base) for base in bases), **options)


@cache
def _count_twins_as_keys() -> None:
    def is_instance(cls: type, instance: object) -> bool:
        return type.__instancecheck__(cls, instance) or isinstance(
            instance, _TWINS.get(id(cls), ())
        )

    def is_subclass(cls: type, subclass: type) -> bool:
        return type.__subclasscheck__(cls, subclass) or issubclass(
            subclass, _TWINS.get(id(cls), ())
        )

    metaclass = type(jax.tree_util.DictKey)
    add_to_class(metaclass, __instancecheck__=is_instance, __subclasscheck__=is_subclass)


def allow() -> None:
    if type(jax.tree_util.DictKey) is type:  # They are still dataclasses with an older jaxlib.
        return
    module = jax.tree_util
    dir(module)  # Settles the module's class, if that was put off.
    keys = {twin.__name__: _Key(twin.__name__) for twin in _DATACLASSES}
    module.__class__ = interpreter.module_class(type(module), keys)
    class_statements.add(_for_old_users)

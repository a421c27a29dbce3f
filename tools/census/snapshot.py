"""Everything that one release offers, by dotted path."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tools.census.reader import Binding, Module, read_module

ARRAY = "jax.Array"
"""The path that array members are listed under, whatever a release called the class."""
FLAGS = "jax.config"
_ARRAY_CLASSES = ("DeviceArray", "_DeviceArray", "ArrayImpl")
_SKIPPED = {"tests", "examples", "internal_test_util"}
_FOR_OTHER_PLATFORMS = {"jax2tf", "mosaic", "pallas", "triton"}
_MAX_ALIAS_DEPTH = 20

# Most files are the same as in the release before.
_read_module = lru_cache(maxsize=2048)(read_module)


class Fact(NamedTuple):
    """`kind` is module, function, class, value, member, flag or foreign (from another package)."""

    kind: str
    origin: str = ""
    signature: str = ""
    """For a flag, its default."""
    deprecated: bool = False
    exported: bool = True
    making: str = ""
    """For a class, the names of its bases. For a value, how it is made: `Primitive(sin)` is a call
    with that name among its arguments, `Union[]` a subscript, and `dict()` may be a display. A
    function that returns a function is a `factory`."""


Snapshot = dict[str, Fact]


def is_public(path: str) -> bool:
    return "._" not in path


def is_unread(path: str) -> bool:
    """Whether a name or flag belongs to a part of JAX that the census does not judge."""
    return any(part in path for part in _SKIPPED | _FOR_OTHER_PLATFORMS)


def read_package(folder: Path) -> Snapshot:
    return dict(_Package(folder).facts())


class _Package:
    def __init__(self, folder: Path) -> None:
        self.root = folder.name
        self.modules: dict[str, Module] = {}
        for file in sorted(folder.rglob("*.py")):
            parts = file.relative_to(folder.parent).with_suffix("").parts
            if _SKIPPED.isdisjoint(parts) and not parts[-1].endswith("_test"):
                is_package = parts[-1] == "__init__"
                name = ".".join(parts[:-1] if is_package else parts)
                self.modules[name] = _read_module(name, file.read_bytes(), is_package=is_package)
        self._names: dict[str, dict[str, Binding]] = {}

    def names(self, module: str) -> dict[str, Binding]:
        """The module's bindings, those from star imports included."""
        if module not in self._names:
            found = self._names[module] = {}
            for source in filter(self.modules.__contains__, self.modules[module].stars):
                public = [name for name in self.names(source) if name[0] != "_"]
                for name in self.modules[source].all or public:
                    exported = getattr(self.names(source).get(name), "exported", True)
                    found[name] = Binding("alias", f"{source}.{name}", exported=exported)
            found.update(self.modules[module].names)
        return self._names[module]

    def resolve(self, path: str, depth: int = 0) -> Binding:
        """The definition that a path leads to."""
        owner, _, name = path.rpartition(".")
        if path.partition(".")[0] != self.root:
            return Binding("foreign", path)
        if depth < _MAX_ALIAS_DEPTH and owner:
            if owner not in self.modules:
                owner = self.resolve(owner, depth + 1).origin
                path = f"{owner}.{name}"
            binding = self.names(owner).get(name) if owner in self.modules else None
            if binding is not None and binding.kind != "alias":
                return binding
            if binding is not None and binding.origin != path:
                return self.resolve(binding.origin, depth + 1)
        if path in self.modules:
            return Binding("module", path)
        return Binding("value" if path.partition(".")[0] == self.root else "foreign", path)

    def members(self, cls: Binding, depth: int = 0) -> dict[str, str]:
        inherited: dict[str, str] = {}
        if depth < _MAX_ALIAS_DEPTH:
            for base in reversed(cls.bases):
                inherited |= self.members(self.resolve(base), depth + 1)
        return inherited | cls.members

    def facts(self) -> Iterator[tuple[str, Fact]]:
        """Where a path comes twice, the later fact holds."""
        for module in self.modules.values():
            yield from self._facts_of_names(module)
        for name, module in self.modules.items():
            yield name, Fact("module", name, deprecated=module.deprecated)
            for flag, default in module.flags.items():
                yield f"{FLAGS}.{flag}", Fact("flag", signature=default)
            array_members = set(module.array_members)
            for cls in filter(None, map(module.names.get, _ARRAY_CLASSES)):
                array_members.update(self.members(cls))
            for member in array_members:
                yield f"{ARRAY}.{member}", Fact("member")

    def _facts_of_names(self, module: Module) -> Iterator[tuple[str, Fact]]:
        names = self.names(module.name)
        only_reexports = module.name == module.package or not any(
            each.kind in ("function", "class") and name[0] != "_" for name, each in names.items()
        )
        for name, binding in names.items():
            if name.startswith("__"):
                continue
            path = f"{module.name}.{name}"
            target = self.resolve(binding.origin) if binding.kind == "alias" else binding
            if only_reexports and target.kind not in ("foreign", "module"):
                binding = replace(binding, exported=True)
            deprecated = binding.deprecated or target.deprecated or module.deprecated
            exported = binding.exported or name in (module.all or ())
            shape = (target.kind, target.origin, target.signature)
            yield path, Fact(*shape, deprecated, exported, target.making)
            if target.kind == "class" and exported and (is_public(path) or path == target.origin):
                for member, signature in self.members(target).items():
                    yield f"{path}.{member}", Fact("member", signature=signature)

"""The stubs that show the mirror to editors and type checkers. Needs the newest JAX installed."""

from __future__ import annotations

import keyword
import pkgutil
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import resolve
from jaxcompat._runtime.view import View

HEADER = "# Written by `python -m tools.generate`.\n# mypy: ignore-errors\n# ruff: noqa\n"

_MIRROR = View(is_mirror=True)
_ROOT_LINES = (
    "from jax import __version__ as __version__, __version_info__ as __version_info__",
    "from jaxcompat import methods as methods",
    "from jaxcompat._runtime.install import install as install",
)
# Scripts, and tools for other platforms. The mirror has them, without types.
_WITHOUT_STUBS = ("jax.tools", "jax.collect_profile", "jax.extend.mlir", "jax.experimental.mosaic")


def render() -> dict[str, str]:
    """Each stub's text, by its path in the package."""
    modules = {*_own_modules("jax"), *_restored_modules()}
    modules = {name for name in modules if not name.startswith(_WITHOUT_STUBS)}
    stubs = {}
    for module in sorted(modules):
        children = sorted(name for name in modules if name.rpartition(".")[0] == module)
        parts = module.split(".")[1:]
        file = "/".join([*parts, "__init__.pyi"]) if children else "/".join(parts) + ".pyi"
        stubs[file] = HEADER + "\n".join(_lines(module, children)) + "\n"
    return stubs


def _own_modules(package: str) -> Iterator[str]:
    yield package
    folder = Path(homes.load("jax").__path__[0], *package.split(".")[1:])
    if package.startswith("jax.experimental.") and not index.touches(package):
        return
    for found in pkgutil.iter_modules([str(folder)]):
        if not found.name.startswith("_") and not found.name.endswith("_test"):
            yield from _own_modules(f"{package}.{found.name}")


def _restored_modules() -> Iterator[str]:
    for entry in index.everything():
        is_module = isinstance(entry, Removed) and entry.module
        if is_module and entry.package == "jax" and "._" not in entry.path:
            yield entry.path


def _mirrored(path: str) -> str:
    return "jaxcompat" + path.removeprefix("jax")


def _lines(module: str, children: list[str]) -> list[str]:
    # mypy keeps the first binding of a name and Pyright the last, so these stand on both sides.
    names = [child.rpartition(".")[2] for child in children if _is_mirrored_attribute(child)]
    submodules = [f"from . import {', '.join(f'{n} as {n}' for n in names)}"] if names else []
    entry = resolve.stand_in(_MIRROR, module)
    sources = [module] if entry is None else filter(_is_module, resolve.home_modules(entry))
    stars = [f"from {source} import *" for source in sources]
    restored = [line for name in sorted(index.in_module(module)) for line in _binding(module, name)]
    if entry is not None and not stars and not restored:
        restored = ["def __getattr__(name: str) -> _Any: ..."]
    lines = [*submodules, *stars, *(submodules if stars else []), *restored]
    if any("_Any" in line for line in restored):
        lines.insert(0, "from typing import Any as _Any")
    return [*lines, *_ROOT_LINES] if module == "jax" else lines


def _is_mirrored_attribute(module: str) -> bool:
    """False where JAX's own name will do, or where it is an object, as `jax.config` is."""
    parent, _, name = module.rpartition(".")
    own = resolve.own_module(parent)
    if own is not None and not isinstance(vars(own).get(name, own), ModuleType):
        return False
    return index.touches(module) or resolve.stand_in(_MIRROR, module) is not None


def _is_module(path: str) -> bool:
    try:
        return find_spec(path) is not None
    except (ImportError, ValueError):
        return False


def _binding(module: str, name: str) -> list[str]:
    entry = resolve.supplier(_MIRROR, module, name)
    if not isinstance(entry, Removed) or entry.module or keyword.iskeyword(name):
        return []
    if not resolve.is_absent(entry) or entry.path in (home.path for home in entry.homes):
        return []
    for home in filter(versions.holds, entry.homes):
        owner, _, attribute = home.path.rpartition(".")
        if home.is_public and home.package == "jax" and index.at(home.path):
            owner = _mirrored(owner) if resolve.supplier(_MIRROR, owner, attribute) else owner
        if not owner or not _is_module(owner):
            continue
        if attribute == name:
            return [f"from {owner} import {name} as {name}"]
        # A stub exports an import only under its own name.
        return [f"from {owner} import {attribute} as _{name}", f"{name} = _{name}"]
    return [f"{name}: _Any"]

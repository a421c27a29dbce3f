"""The mirror's files. Needs the newest JAX installed, for the list of its modules.

They show readers, editors, type checkers and freezers where each name comes from. At run time a
file only hands its module to `_runtime/mirror.py`, which asks the catalog, so none can be stale.
"""

from __future__ import annotations

import keyword
import pkgutil
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from types import ModuleType

from jaxcompat._catalog import index, search
from jaxcompat._catalog.model import PLACEHOLDER, Backport, Removed
from jaxcompat._catalog.releases import NEWEST, OLDEST_SUPPORTED, RELEASES
from jaxcompat._jax import homes
from jaxcompat._runtime import resolve

NOTICE = "# Written by `python -m tools.generate`."

_TEMPLATE = '''\
"""{docstring}"""

{notice}
# mypy: ignore-errors
# ruff: noqa
{condition}

if TYPE_CHECKING:
{body}
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
'''
_ROOT_DOCSTRING = """All of JAX, with old names and new: `import jaxcompat as jax`.

`jaxcompat.install()` gives the old names to code that says `import jax`.

PYTEST_DONT_REWRITE: under `jaxcompat run`, this is imported before pytest and pytest would warn.
"""
_ROOT_CONDITION = "TYPE_CHECKING = False  # `typing` is slow to import."
_ROOT_LINES = (
    "from jax import __version__ as __version__, __version_info__ as __version_info__",
    "from jaxcompat import methods as methods",
    "from jaxcompat._runtime.install import install as install",
)
_REPEATED = "# Again, since Pyright goes by the last binding of a name and mypy by the first."
_JIT = "from jaxcompat._backports.jit_type import jit as jit"
# Scripts, and tools for other platforms. The mirror has them, without types.
_WITHOUT_FILES = ("jax.tools", "jax.collect_profile", "jax.extend.mlir", "jax.experimental.mosaic")
_NO_SOURCE = ("jaxcompat._runtime.placeholders", "UNTYPED", "")
_LINE_LENGTH = 96


def render() -> dict[str, str]:
    """Each file's text, by its path in the package."""
    modules = {*_public_modules("jax"), *_catalogued_modules()}
    files = {}
    for module in sorted(modules):
        children = sorted(name for name in modules if name.rpartition(".")[0] == module)
        parts = module.split(".")[1:]
        file = "/".join([*parts, "__init__.py"]) if children else "/".join(parts) + ".py"
        files[file] = _text(module, _lines(module, children, modules))
    return files


def _public_modules(package: str) -> Iterator[str]:
    yield package
    if package.startswith("jax.experimental.") and not index.touches(package):
        return
    folder = Path(homes.load("jax").__path__[0], *package.split(".")[1:])
    for found in pkgutil.iter_modules([str(folder)]):
        name = f"{package}.{found.name}"
        if not ("._" in name or name.endswith("_test") or name.startswith(_WITHOUT_FILES)):
            yield from _public_modules(name)


def _catalogued_modules() -> Iterator[str]:
    for namespace in index.namespaces() - {index.PROCESS_WIDE}:
        for entry in index.in_namespace(namespace):
            module = entry.path if getattr(entry, "module", False) else entry.owner
            while entry.package == "jax" and module:
                yield module
                module = module.rpartition(".")[0]


def _text(module: str, lines: list[str]) -> str:
    is_root = module == "jax"
    return _TEMPLATE.format(
        docstring=_ROOT_DOCSTRING if is_root else f"The mirror of `{module}`.",
        notice=NOTICE,
        condition=_ROOT_CONDITION if is_root else "from typing import TYPE_CHECKING",
        body="\n".join(f"    {line}".rstrip() for line in "\n".join(lines).splitlines()),
    )


def _lines(module: str, children: list[str], modules: set[str]) -> list[str]:
    """The mirror's modules come first, then what the installed JAX has, then the homes."""
    names = [child.rpartition(".")[2] for child in children if _is_mirrored_attribute(child)]
    ours = _imports({".": [f"{name} as {name}" for name in names]}) + [_JIT] * (module == "jax")
    own = f"from {module} import *"
    entries = index.module_entries(module)
    stars = [f"from {path} import *" for path in _module_homes(module, modules)]
    supplied = _bindings(module, modules)
    lines = [*ours, own, *supplied, *stars]
    if len(lines) > 1:
        lines += ["", _REPEATED, *stars[-2::-1], *([own] if supplied or stars else []), *ours]
    if any(entry.fidelity is PLACEHOLDER for entry in entries):
        lines += ["from typing import Any as _Any", "", "def __getattr__(name: str) -> _Any: ..."]
    if module == "jax":
        dated = [each.dated_mirror.removeprefix("jaxcompat.") for each in RELEASES]
        lines += [*_ROOT_LINES, *_imports({".": [f"{name} as {name}" for name in dated]})]
    return lines


def _is_mirrored_attribute(module: str) -> bool:
    """False where JAX's own name will do, or where it is an object, as `jax.config` is."""
    if not (index.touches(module) or index.module_entries(module)):
        return False
    parent, _, name = module.rpartition(".")
    own = resolve.own_module(parent)
    return own is None or isinstance(vars(own).get(name, own), ModuleType)


def _homes(entry: Removed | Backport) -> list[str]:
    """Those on the release where the entry is surest to be needed."""
    release = OLDEST_SUPPORTED if isinstance(entry, Backport) else NEWEST
    holding = [h for h in entry.homes if h.package == "numpy" or h.holds_on(release)]
    return [home.path for home in holding if home.path != entry.path]


def _module_homes(module: str, modules: set[str]) -> list[str]:
    paths = [path for entry in index.module_entries(module) for path in _homes(entry)]
    return [_mirrored(each) if each in modules and index.touches(each) else each for each in paths]


def _mirrored(path: str) -> str:
    return "jaxcompat" + path.removeprefix("jax")


def _bindings(module: str, modules: set[str]) -> list[str]:
    imports: dict[str, dict[str, None]] = defaultdict(dict)
    assignments = []
    for name, entries in sorted(index.in_module(module).items()):
        supplied = [each for each in entries if isinstance(each, Removed | Backport)]
        if not supplied or f"{module}.{name}" in modules or keyword.iskeyword(name):
            continue
        sources = (_source(path) for each in supplied for path in _homes(each))
        owner, attribute, member = next(filter(None, sources), _NO_SOURCE)
        if owner in modules and owner != module and _needs_mirror(f"{owner}.{attribute}"):
            owner = _mirrored(owner)
        if attribute == name and not member and name[0] != "_":
            imports[owner][f"{name} as {name}"] = None
        else:
            # A typed package exports an import only under its own, public name.
            private = f"_{attribute.lower() if owner == _NO_SOURCE[0] else name}"
            imports[owner][f"{attribute} as {private}"] = None
            assignments.append(f"{name} = {private}{member}")
    return _imports(imports) + ["", *assignments] * bool(assignments)


def _needs_mirror(path: str) -> bool:
    is_supplied = any(isinstance(entry, Removed | Backport) for entry in index.at(path))
    return (is_supplied or index.touches(path)) and path != "jax.config"


def _source(path: str) -> tuple[str, str, str] | None:
    """The module to import from, the name to import, and what follows it: `.member`."""
    if path.startswith("jaxlib."):
        # jaxlib has no mirror, so go on to where the catalog says that its name went.
        moved = (each for each in search.find(path) if isinstance(each, Removed))
        if onward := next((home for each in moved for home in _homes(each)), None):
            return _source(onward)
    parts = path.split(".")
    size = next((n for n in range(1, len(parts)) if not _is_module(parts[: n + 1])), len(parts) - 1)
    member = "".join(f".{part}" for part in parts[size + 1 :])
    return (".".join(parts[:size]), parts[size], member) if size else None


def _is_module(parts: list[str]) -> bool:
    """Other packages' modules are told by spelling, since the installed release may lack them."""
    if parts[0] == "jaxcompat":
        path = Path(__file__).parents[1].joinpath(*parts)
        return path.is_dir() or path.with_suffix(".py").is_file()
    return parts[-1].islower() and parts != ["jax", "config"]


def _imports(names_by_module: Mapping[str, Collection[str]]) -> list[str]:
    """Laid out as the formatter would."""
    statements = []
    for module, names in sorted(names_by_module.items()):
        line = f"from {module} import {', '.join(names)}"
        if len(names) > 1 or len(line) > _LINE_LENGTH:
            line = "\n".join([f"from {module} import (", *(f"    {n}," for n in names), ")"])
        statements += [line] * bool(names)
    return statements

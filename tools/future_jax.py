"""Copy the installed JAX as a release to come: 0.99.0, with some private names changed.

Put FOLDER on PYTHONPATH to use it. The public API works as before.
"""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import click

VERSION = "0.99.0"


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0])


@cache
def _sources(package: str) -> dict[Path, str]:
    root = _folder_of(package)
    files = (file for pattern in ("*.py", "*.pyi") for file in root.rglob(pattern))
    return {file.relative_to(root): file.read_text("utf-8") for file in files}


def _compiled_into_jaxlib() -> Iterator[str]:
    for file in _folder_of("jaxlib").rglob("*"):
        if file.suffix in (".so", ".dylib", ".dll", ".pyd"):
            yield from map(bytes.decode, re.findall(rb"\0(\w{6,60})(?=\0)", file.read_bytes()))


@cache
def _free_to_change() -> list[str]:
    """Private functions and classes whose names nothing else relies on."""
    sources = _sources("jax")
    private = "\n".join(text for file, text in sources.items() if file.parts[0] == "_src")
    outside = [text for file, text in sources.items() if file.parts[0] != "_src"]
    outside += [text for name in ("jaxlib", "numpy") for text in _sources(name).values()]
    fixed = {word for text in outside for word in re.findall(r"\w+", text)}
    fixed |= {part for file in sources for part in file.with_suffix("").parts}
    fixed |= {*_compiled_into_jaxlib(), *re.findall(r"""(?:  def |['"])(\w+)[('"]""", private)}
    # A single word may also be a keyword or an attribute of the standard library's.
    defined = re.findall(r"^(?:def|class) (\w*[a-z][_A-Z]\w+)", private, re.MULTILINE)
    return sorted(set(defined) - fixed)


def write_future(folder: Path, percent: float, seed: int) -> set[str]:
    """Returns the names that were changed."""
    names = _free_to_change()
    changed = set(random.Random(seed).sample(names, round(len(names) * percent / 100)))
    for file, text in _sources("jax").items():
        words = re.split(r"(\w+)", text)
        # No trace of the old spelling is left, so nothing can find a name by likeness.
        text = "".join(f"_x{word[::-1]}" if word in changed else word for word in words)
        if file == Path("version.py"):
            text += (
                f"\n__version__ = {VERSION!r}\n__version_info__ = _version_as_tuple(__version__)\n"
            )
        target = folder / "jax" / file
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, "utf-8")
    return changed


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--rename", default=3.0, show_default=True, metavar="PERCENT")
@click.option("--seed", default=0, show_default=True)
def main(folder: Path, rename: float, seed: int) -> None:
    if (folder / "jax").exists():
        raise click.ClickException(f"{folder} already holds a JAX")
    click.echo(f"JAX {VERSION}, with {len(write_future(folder, rename, seed))} names changed")


if __name__ == "__main__":
    main()

"""Record the primitives, names and flags that real releases of JAX have, for tests/catalog.

The census only reads source. These records come from running it, and so can show what that misses.
"""

from __future__ import annotations

import json
import subprocess
from pathlib import Path

import click

from jaxcompat._jax import homes
from tools.record_answers import interpreter

FOLDER = Path(__file__).parents[1] / "tests" / "catalog" / "inventories"

_WORKER = r"""
import importlib, json, pkgutil, re, sys, warnings
warnings.simplefilter("ignore")
import jax, jax.core
Primitive = type(jax.lax.sin_p)
NOT_FOR_IMPORT = r"test(s|\b|_harn|_multi)|internal_test|examples|tools|collect_profile|__main__"
OF_OTHER_PACKAGES = r"extend\.mlir|jax2tf"

def walk(package):
    yield package
    for found in pkgutil.iter_modules(getattr(package, "__path__", []), package.__name__ + "."):
        if not re.search(NOT_FOR_IMPORT + "|" + OF_OTHER_PACKAGES, found.name):
            try:
                module = importlib.import_module(found.name)
            except Exception:
                continue
            yield from walk(module)

modules = {module.__name__: vars(module) for module in walk(jax)}
primitives = {}
for path, names in sorted(modules.items()):
    for name, value in sorted(names.items()):
        if isinstance(value, Primitive) and name.endswith("_p"):
            primitives.setdefault(value, []).append(path + "." + name)
primitives = sorted(" ".join(paths) for paths in primitives.values())
public = {path: [name for name in names if name[0] != "_"] for path, names in modules.items()}
flags = {k: v for k, v in jax.config.values.items() if type(v) in (bool, int, float, str)}
print(json.dumps([primitives, public, flags]))
"""


def is_installed(module: str) -> bool:
    folder = Path(homes.load("jax").__path__[0], *module.split(".")[1:])
    return folder.is_dir() or folder.with_suffix(".py").is_file()


def _inventory(python: Path) -> dict[str, object]:
    """Each of the primitives is the paths of one object."""
    environment = {"JAX_PLATFORMS": "cpu"}
    done = subprocess.run(
        [python, "-c", _WORKER], stdout=subprocess.PIPE, env=environment, check=True
    )
    primitives, public, flags = json.loads(done.stdout.splitlines()[-1])
    return {
        "primitives": primitives,
        "lost modules": {
            module: " ".join(sorted(names))
            for module, names in public.items()
            if not is_installed(module)
        },
        "flags": flags,
    }


@click.command(help=__doc__)
@click.option(
    "--environments",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with RELEASE/bin/python for each release.",
)
@click.argument("releases", nargs=-1, required=True)
def main(environments: Path, releases: tuple[str, ...]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for release in releases:
        inventory = _inventory(interpreter(environments, release))
        (FOLDER / f"{release}.json").write_text(
            json.dumps(inventory, indent=0, sort_keys=True) + "\n"
        )


if __name__ == "__main__":
    main()

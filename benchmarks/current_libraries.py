"""Runs slices of today's flax, optax and equinox suites with and without `jaxcompat run`.

The three libraries must be installed. FOLDER has a folder for each, named after it, with the tests
of the installed version. Exits with 1 if any test passes only without jaxcompat. One that passes
only with it belongs to a library that the newest JAX has broken already.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import click

SLICES = {
    "flax": "tests/struct_test.py tests/serialization_test.py tests/jax_utils_test.py tests/core "
    "tests/linen/linen_module_test.py tests/linen/initializers_test.py tests/nnx/rngs_test.py "
    "tests/nnx/module_test.py tests/nnx/state_test.py tests/nnx/optimizer_test.py",
    "optax": "--pyargs optax._src.base_test optax._src.combine_test optax._src.update_test "
    "optax._src.utils_test optax._src.transform_test optax.schedules optax.tree_utils",
    "equinox": "tests/test_ad.py tests/test_jit.py tests/test_vmap.py tests/test_module.py "
    "tests/test_tree.py tests/test_primitive.py tests/test_filters.py tests/test_make_jaxpr.py "
    "tests/test_eval_shape.py tests/test_callback.py tests/test_pmap.py tests/test_errors.py",
}


def passing(launcher: list[str], folder: Path, tests: str) -> set[str]:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.xml")
        options = ["--continue-on-collection-errors", f"--junitxml={report}", *tests.split()]
        subprocess.run([*launcher, "-m", "pytest", *options], cwd=folder, capture_output=True)
        cases = list(ElementTree.parse(report).iter("testcase"))
    return {
        f"{case.get('classname')}::{case.get('name')}"
        for case in cases
        if not any(child.tag in ("failure", "error", "skipped") for child in case)
    }


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("libraries", nargs=-1, type=click.Choice(list(SLICES)))
def main(folder: Path, libraries: tuple[str, ...]) -> None:
    launchers = [sys.executable], [sys.executable, "-m", "jaxcompat", "run"]
    is_unharmed = True
    for library in libraries or SLICES:
        plain, served = (passing(each, folder / library, SLICES[library]) for each in launchers)
        click.echo(f"{library}: {len(plain)} pass without jaxcompat, {len(served)} with it")
        for test in sorted(plain - served):
            click.echo(f"  only without: {test}")
        is_unharmed &= bool(plain) and plain <= served
    raise SystemExit(not is_unharmed)


if __name__ == "__main__":
    main()

"""A checkout of JAX: its release, its user-facing tests, and samples of them."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import click

# JAX has split several of these files over the years, hence the wildcards.
USER_FACING = (
    "api_test.py",
    "batching_test.py",
    "core_test.py",
    "custom_api_test.py",
    "custom_linear_solve_test.py",
    "custom_root_test.py",
    "jet_test.py",
    "lax_autodiff_test.py",
    "lax_control_flow_test.py",
    "lax_numpy*_test.py",
    "lax_scipy*_test.py",
    "lax_test.py",
    "lax_vmap*_test.py",
    "linalg_test.py",
    "nn_test.py",
    "ode_test.py",
    "optimizers_test.py",
    "pmap_test.py",
    "random*_test.py",
    "scipy*_test.py",
    "stax_test.py",
    "tree_util_test.py",
)


def release_of(checkout: Path) -> str:
    source = checkout / "jax" / "version.py"
    found = source.is_file() and re.search(r'^_+version_* = "(.+)"', source.read_text(), re.M)
    if not found or not (checkout / "tests").is_dir():
        raise click.ClickException(f"{checkout} is not a checkout of JAX")
    return found[1]


def files_of(checkout: Path) -> list[str]:
    return sorted({file.name for each in USER_FACING for file in (checkout / "tests").glob(each)})


def sample(
    file: str, methods: Mapping[str, str], share: float, per_method: int | None, seed: int
) -> list[str]:
    """`methods` gives each test's method. A test's luck depends on nothing but its name and the
    seed, so a larger share holds a smaller one."""

    def luck(test: str) -> float:
        return random.Random(f"{seed} {file} {test}").random()

    if per_method is None:
        return [test for test in methods if luck(test) < share]
    cases = defaultdict(list)
    for test, method in methods.items():
        cases[method].append(test)
    kept = (sorted(tests, key=luck) for method, tests in cases.items() if luck(method) < share)
    return sorted(test for tests in kept for test in tests[:per_method])

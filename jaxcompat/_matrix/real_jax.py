"""Begins an environment for a real release of JAX, on the interpreter that its jaxlib needs."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from jaxcompat._matrix import conda
from jaxcompat._revive import RevivalError
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.python import Python, executable_of

# Reaches the compiler, the random bits and LAPACK, where a wrong pairing shows.
_TRIAL = """
import jax, jax.numpy as jnp
assert jax.jit(jax.grad(lambda x: x * x))(3.0) == 6
jnp.linalg.cholesky(jnp.diag(1 + jax.random.uniform(jax.random.PRNGKey(0), (2,)))).tolist()
"""


class WrongPairing(RevivalError):
    """JAX accepts the jaxlib by its number, and does not work with it."""


def create(uv: Uv, folder: Path, python: Python, build: conda.Build | None) -> None:
    """With a `build`, the environment has that jaxlib. Otherwise it is empty."""
    interpreter = conda.interpreter_with(build) if build else executable_of(uv, python)
    uv.create(folder, interpreter)
    if build:
        conda.lend_jaxlib(interpreter, folder)


def check_that_it_computes(python: Path) -> None:
    variables = {**os.environ, "JAX_PLATFORMS": "cpu"}
    done = subprocess.run(
        [python, "-I", "-c", _TRIAL], env=variables, capture_output=True, errors="replace"
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise WrongPairing(f"error: JAX does not work with this jaxlib: {cause}")


def jax_of(python: Path) -> str | None:
    """The release of JAX that an interpreter has, asked without the cost of importing it."""
    # Python 3.7, which the oldest releases may have, lacks `importlib.metadata`.
    question = (
        "import sys\n"
        "if sys.version_info < (3, 8): from jax import __version__ as v\n"
        "else: import importlib.metadata as m; v = m.version('jax')\n"
        "print(v)"
    )
    try:
        answer = subprocess.run([python, "-c", question], capture_output=True, text=True)
    except OSError:
        return None
    return answer.stdout.strip() or None

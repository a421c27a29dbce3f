"""The private modules in which public functions are defined.

Editors offer `from jax._src.random import split`, and it must mean what `jax.random.split` does.
"""

from __future__ import annotations

from functools import cache

_PRIVATE = {
    "jax": "api",
    "jax.dlpack": "dlpack",
    "jax.flatten_util": "flatten_util",
    "jax.image": "image.scale",
    "jax.lax": "lax.control_flow lax.control_flow.conditionals lax.control_flow.loops "
    "lax.convolution lax.lax lax.other lax.parallel lax.slicing lax.special",
    "jax.lax.linalg": "lax.linalg",
    "jax.nn": "nn.functions",
    "jax.nn.initializers": "nn.initializers",
    "jax.numpy": "numpy.array_constructors numpy.array_creation numpy.einsum numpy.indexing "
    "numpy.lax_numpy numpy.polynomial numpy.reductions numpy.setops numpy.sorting "
    "numpy.tensor_contractions numpy.ufuncs numpy.vectorize",
    "jax.numpy.fft": "numpy.fft",
    "jax.numpy.linalg": "numpy.linalg",
    "jax.ops": "ops.scatter",
    "jax.random": "random random.core",
    "jax.tree_util": "tree_util",
}
_SCIPY = "jax._src.scipy."


@cache
def _public_modules() -> dict[str, str]:
    return {f"jax._src.{each}": public for public, own in _PRIVATE.items() for each in own.split()}


def public_module(module: str) -> str | None:
    """The module that exports this one's functions under the same names."""
    if module.startswith(_SCIPY):
        return f"jax.scipy.{module.removeprefix(_SCIPY)}"
    return _public_modules().get(module)


def public_path(path: str) -> str:
    """`path` as users would spell it, which is itself for all but those modules' names."""
    module, _, name = path.rpartition(".")
    public = public_module(module)
    return f"{public}.{name}" if public else path

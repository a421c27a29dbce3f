"""A library that is written once for every release."""

import jaxcompat as jax
import jaxcompat.numpy as jnp
import jaxcompat.v0_2_20.numpy as old_jnp
import jaxcompat.v0_4_13
from jaxcompat.core import Primitive
from jaxcompat.extend.core import Jaxpr
from jaxcompat.interpreters import xla
from jaxcompat.nn import squareplus
from jaxcompat.util import unzip2
from jaxcompat.v0_4_1 import random
from jaxcompat.v0_4_1.random import normal


class Mine(Primitive):
    pass


@jax.jit(static_argnames="power")
def raised(x: jax.Array, power: int) -> jax.Array:
    return squareplus(x) ** power


def draw(seed: int) -> jax.Array:
    return normal(random.PRNGKey(seed), (2,))


def size(jaxpr: Jaxpr) -> int:
    return len(jaxpr.eqns)


def names(pairs: list[tuple[str, int]]) -> tuple[str, ...]:
    return unzip2(pairs)[0]


def leaves(tree: object) -> int:
    return len(jax.tree.leaves(jax.tree_map(jnp.sin, tree)))


print(raised(draw(0), 2), old_jnp.take(draw(0), jnp.array([7])), leaves([1.0]), xla.__name__)
print(jaxcompat.v0_4_13.numpy.linalg.solve(jnp.eye(2), draw(0)), jax.__version__)

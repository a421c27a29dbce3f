"""Times a primitive lowered through a translation rule against the same computation in `lax`.

Usage: python -m benchmarks.translation_rule
Exits with 1 if the rule is more than 5% slower once compiled.
"""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax import lax

from jaxcompat._jax import core, jaxlib
from jaxcompat._legacy.xla.builder import XlaBuilder, ops, parameter
from jaxcompat._legacy.xla.translations import translations

SIZE = 256
ROUNDS = 101
CALLS_PER_ROUND = 20
ALLOWED_RATIO = 1.05


def layer_in_lax(x: Any, weights: Any) -> Any:
    activations = lax.exp(lax.tanh(lax.dot(x, weights)))
    totals = lax.reduce(activations, np.float32(0), lax.add, [1])
    return lax.div(activations, lax.broadcast_in_dim(totals, (SIZE, 1), [0]))


def layer_in_ops(c: Any, x: Any, weights: Any) -> Any:
    adder, scalar = XlaBuilder("add"), jaxlib.Shape.scalar_shape(np.dtype("float32"))
    add = adder.build(ops.Add(parameter(adder, 0, scalar), parameter(adder, 1, scalar)))
    activations = ops.Exp(ops.Tanh(ops.Dot(x, weights)))
    totals = ops.Reduce(c, [activations], [ops.Constant(c, np.float32(0))], add, [1])
    return ops.Div(activations, totals, broadcast_dimensions=[0])


def cpu_seconds_per_call(function: Callable[..., Any], *args: Any) -> float:
    start = time.process_time()
    for _ in range(CALLS_PER_ROUND):
        function(*args).block_until_ready()
    return (time.process_time() - start) / CALLS_PER_ROUND


def main() -> int:
    layer_p = core.Primitive("layer")
    layer_p.def_abstract_eval(lambda x, weights: x)
    translations[layer_p] = layer_in_ops

    args = list(jax.random.normal(jax.random.PRNGKey(0), (2, SIZE, SIZE)))
    direct, translated = jax.jit(layer_in_lax), jax.jit(layer_p.bind)
    np.testing.assert_allclose(translated(*args), direct(*args), rtol=1e-5)

    # The two take turns, so that a change in the machine's load reaches both.
    rounds = [
        (cpu_seconds_per_call(direct, *args), cpu_seconds_per_call(translated, *args))
        for _ in range(ROUNDS)
    ]
    ratio = statistics.median(rule / plain for plain, rule in rounds)
    plain, rule = (statistics.median(column) * 1e6 for column in zip(*rounds, strict=True))
    print(
        f"JAX {jax.__version__}: lax {plain:.0f} us, translation rule {rule:.0f} us of CPU a call"
    )
    print(f"median ratio {ratio:.3f} (target: at most {ALLOWED_RATIO})")
    return int(ratio > ALLOWED_RATIO)


if __name__ == "__main__":
    sys.exit(main())

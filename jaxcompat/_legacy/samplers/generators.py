"""Keys whose generator hands out its bits in an old way, so that today's samplers can stay."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import jax

from jaxcompat._jax import prng

Draw = Callable[[Any, jax.Array, int, Any], jax.Array]
"""Takes JAX's generator, a key's data, the number of bits and the shape."""


@cache
def _variant(generator: Any, draw: Draw) -> Any:
    return prng.PRNGImpl(
        key_shape=generator.key_shape,
        seed=generator.seed,
        split=generator.split,
        random_bits=partial(draw, generator),
        fold_in=generator.fold_in,
        tag=f"{generator.tag}{draw.__name__}",
    )


def drawing_by(draw: Draw, key: Any) -> Any:
    generator = getattr(key.dtype, prng.GENERATOR_OF_KEY_DTYPE, None)
    if generator is None:
        return prng.random_wrap(key, impl=_variant(prng.default_prng_impl(), draw))
    return prng.random_wrap(jax.random.key_data(key), impl=_variant(generator, draw))


def _plainly(generator: Any, key: jax.Array, bit_width: int, shape: Any) -> jax.Array:
    return generator.random_bits(key, bit_width, shape)


def from_one_stream(real: Callable[..., Any], /, key: Any, *args: Any, **kwargs: Any) -> Any:
    """A generator of ours offers no second stream, so two words are drawn one after the other."""
    if not any(isinstance(each, str) and each == "highest" for each in (*args, *kwargs.values())):
        return NotImplemented
    return real(drawing_by(_plainly, key), *args, **kwargs)

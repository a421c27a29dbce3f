"""Discrete distributions, which used to have mass elsewhere, such as between the integers."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
from jax.scipy.special import gammaln, xlog1py, xlogy

from jaxcompat._legacy.old_results.handlers import Function, promote_to_inexact


def _poisson(k: Any, mu: Any, loc: Any = 0) -> jax.Array:
    count, mu = promote_to_inexact(k - loc, mu)
    return jnp.where(count < 0, -jnp.inf, xlogy(count, mu) - mu - gammaln(count + 1))


def _bernoulli(k: Any, p: Any, loc: Any = 0) -> jax.Array:
    share, p = promote_to_inexact(k - loc, p)
    outside = (share < 0) | (share > 1)
    return jnp.where(outside, -jnp.inf, xlogy(share, p) + xlog1py(1 - share, -p))


def _geom(k: Any, p: Any, loc: Any = 0) -> jax.Array:
    trials, p = promote_to_inexact(k - loc, p)
    return jnp.where(trials <= 0, -jnp.inf, jnp.log(p) + xlog1py(trials - 1, -p))


def _log_choose(n: jax.Array, k: jax.Array) -> jax.Array:
    return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)


def _binom(k: Any, n: Any, p: Any, loc: Any = 0) -> jax.Array:
    wins, n, p = promote_to_inexact(k - loc, n, p)
    mass = _log_choose(n, wins) + xlogy(wins, p) + xlog1py(n - wins, -p)
    return jnp.where((wins < 0) | (wins >= n + 1), -jnp.inf, mass)


def _nbinom(k: Any, n: Any, p: Any, loc: Any = 0) -> jax.Array:
    losses, n, p = promote_to_inexact(k - loc, n, p)
    mass = _log_choose(losses + n - 1, losses) + xlogy(n, p) + xlog1py(losses, -p)
    return jnp.where(losses < 0, -jnp.inf, mass)


def _multinomial(x: Any, n: Any, p: Any) -> jax.Array:
    counts, n, p = promote_to_inexact(x, n, p)
    mass = gammaln(n + 1) + (xlogy(counts, p) - gammaln(counts + 1)).sum(-1)
    return jnp.where(counts.sum() == n, mass, -jnp.inf)


def _by_formula(log_mass: Function) -> tuple[Function, Function]:
    """The handlers of `logpmf` and `pmf`."""

    def logpmf(real: Function, /, *args: Any, **kwargs: Any) -> jax.Array:
        return log_mass(*args, **kwargs)

    def pmf(real: Function, /, *args: Any, **kwargs: Any) -> jax.Array:
        return jnp.exp(log_mass(*args, **kwargs))

    return logpmf, pmf


poisson_logpmf, poisson_pmf = _by_formula(_poisson)
bernoulli_logpmf, bernoulli_pmf = _by_formula(_bernoulli)
geom_logpmf, geom_pmf = _by_formula(_geom)
binom_logpmf, binom_pmf = _by_formula(_binom)
nbinom_logpmf, nbinom_pmf = _by_formula(_nbinom)
multinomial_logpmf, multinomial_pmf = _by_formula(_multinomial)


def betabinom_rounding_down(real: Function, /, k: Any, *args: Any, **kwargs: Any) -> jax.Array:
    return real(jnp.floor(k), *args, **kwargs)

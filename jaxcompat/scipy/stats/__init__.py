"""The mirror of `jax.scipy.stats`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        bernoulli as bernoulli,
        beta as beta,
        betabinom as betabinom,
        binom as binom,
        cauchy as cauchy,
        chi2 as chi2,
        expon as expon,
        gamma as gamma,
        gennorm as gennorm,
        geom as geom,
        gumbel_l as gumbel_l,
        gumbel_r as gumbel_r,
        logistic as logistic,
        multinomial as multinomial,
        nbinom as nbinom,
        norm as norm,
        pareto as pareto,
        poisson as poisson,
        truncnorm as truncnorm,
        uniform as uniform,
        wrapcauchy as wrapcauchy,
    )
    from jax.scipy.stats import *
    from jaxcompat._backports.distributions import sem as sem

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats import *
    from . import (
        bernoulli as bernoulli,
        beta as beta,
        betabinom as betabinom,
        binom as binom,
        cauchy as cauchy,
        chi2 as chi2,
        expon as expon,
        gamma as gamma,
        gennorm as gennorm,
        geom as geom,
        gumbel_l as gumbel_l,
        gumbel_r as gumbel_r,
        logistic as logistic,
        multinomial as multinomial,
        nbinom as nbinom,
        norm as norm,
        pareto as pareto,
        poisson as poisson,
        truncnorm as truncnorm,
        uniform as uniform,
        wrapcauchy as wrapcauchy,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

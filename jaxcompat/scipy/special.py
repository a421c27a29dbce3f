"""The mirror of `jax.scipy.special`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.special import *
    from jax._src.scipy.special import (
        bessel_jn as bessel_jn,
        lpmn as lpmn,
        lpmn_values as lpmn_values,
    )
    from jaxcompat._backports.special import (
        bernoulli as bernoulli,
        beta as beta,
        boxcox as boxcox,
        boxcox1p as boxcox1p,
        comb as comb,
        cosm1 as cosm1,
        erfcinv as erfcinv,
        factorial as factorial,
        gammasgn as gammasgn,
        kl_div as kl_div,
        log_softmax as log_softmax,
        poch as poch,
        rel_entr as rel_entr,
        softmax as softmax,
        sph_harm_y as sph_harm_y,
    )
    from jaxcompat._backports.special_on_host import (
        betaincinv as betaincinv,
        dawsn as dawsn,
        erfcx as erfcx,
        fresnel as fresnel,
        gammainccinv as gammainccinv,
        gammaincinv as gammaincinv,
        hyp1f1 as hyp1f1,
        hyp2f1 as hyp2f1,
        iv as iv,
        jn as jn,
        kn as kn,
        loggamma as loggamma,
        ndtri_exp as ndtri_exp,
        owens_t as owens_t,
        sici as sici,
        wofz as wofz,
        yn as yn,
    )
    from jaxcompat._legacy.removed.arrays import sph_harm as sph_harm

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.special import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

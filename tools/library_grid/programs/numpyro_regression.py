import pickle

import jax
import numpy as np
import numpyro
import numpyro.distributions as dist
from numpyro import infer

y = np.linspace(0, 1, 12, dtype="float32")
key = jax.random.PRNGKey(0)


def model(y=None):
    mean = numpyro.sample("mean", dist.Normal(0.0, 5.0))
    with numpyro.plate("rows", 12):
        numpyro.sample("y", dist.Normal(mean, 0.2), obs=y)


def guide(y=None):
    numpyro.sample("mean", dist.Normal(numpyro.param("centre", 0.0), 0.01))


elbo = getattr(infer, "Trace_ELBO", None) or infer.ELBO
svi = infer.SVI(model, guide, numpyro.optim.Adam(0.1), elbo())
state, _ = jax.jit(svi.update)(svi.init(key, y), y)
# Adam's first step is as long as the rate.
assert abs(svi.get_params(state)["centre"] - 0.1) < 1e-4

mcmc = infer.MCMC(infer.NUTS(model), num_warmup=100, num_samples=100, progress_bar=False)
mcmc.run(key, y)
samples = pickle.loads(pickle.dumps(mcmc.get_samples()))
assert abs(np.mean(samples["mean"]) - 0.5) < 0.05
assert infer.Predictive(model, samples)(key)["y"].shape == (100, 12)

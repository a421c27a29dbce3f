from pathlib import Path

import jax.numpy as jnp
import numpy as np
import wandb

run = wandb.init(mode="offline", config={"rate": 0.1})
loss = jnp.ones(()) * wandb.config.rate
# Its releases of 2020 did not know JAX's arrays.
loss = float(loss) if wandb.__version__.startswith("0.10.") else loss
wandb.log({"loss": loss, "weights": wandb.Histogram(np.arange(9))})
run.finish()
assert list(Path("wandb").glob("offline-run-*/*.wandb"))

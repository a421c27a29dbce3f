from pathlib import Path

import jax.numpy as jnp
import numpy as np
import wandb

run = wandb.init(mode="offline", config={"rate": 0.1})
wandb.log({"loss": jnp.ones(()) * wandb.config.rate, "weights": wandb.Histogram(np.arange(9))})
run.finish()
assert list(Path("wandb").glob("offline-run-*/*.wandb"))

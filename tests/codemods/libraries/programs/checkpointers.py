# jax 0.4.30, orbax 0.5.20
import os

import jax.numpy as jnp
import orbax.checkpoint as ocp
from orbax.checkpoint.pytree_checkpoint_handler import PyTreeCheckpointHandler

path, tree = os.path.abspath("saved"), {"w": jnp.arange(2.0)}
writer = ocp.StandardCheckpointer()
writer.save(path, args=ocp.args.StandardSave(tree))
print(*writer.restore(path, item=tree)["w"])
metadata = ocp.Checkpointer(PyTreeCheckpointHandler()).metadata(path)
print(isinstance(metadata, dict), *metadata["w"].shape)

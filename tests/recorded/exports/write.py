"""Run this on an old JAX to store the exports that it serializes, for `export_probes.py`."""

import base64
import json
import zlib
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jax import export
from jax.sharding import Mesh, NamedSharding, PartitionSpec


def layer(params, x):
    return {"y": jnp.tanh(x @ params["w"]), "count": (x > 0).sum()}


def exports():
    weights, vector = {"w": np.ones((3, 2), "float32")}, np.ones(4, "float32")
    batch = jax.ShapeDtypeStruct(export.symbolic_shape("b, 3"), "float32")
    rows = NamedSharding(Mesh(np.array(jax.devices()[:2]), "rows"), PartitionSpec("rows"))
    sharded = jax.jit(jnp.cumsum, in_shardings=rows, out_shardings=rows)
    return {
        "layer": export.export(jax.jit(layer))(weights, batch).serialize(vjp_order=1),
        "sharded": export.export(sharded)(vector).serialize(),
        "committed": export.export(jax.jit(jnp.sin))(
            jax.device_put(vector, jax.devices()[0])
        ).serialize(),
    }


if __name__ == "__main__":
    jax.config.update("jax_traceback_in_locations_limit", 0)
    jax.config.update("jax_hlo_source_file_canonicalization_regex", ".*")
    texts = {k: base64.b64encode(zlib.compress(v)).decode() for k, v in exports().items()}
    Path(__file__).with_name(f"{jax.__version__}.json").write_text(json.dumps(texts) + "\n")

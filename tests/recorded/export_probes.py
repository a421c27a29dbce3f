"""Exports that old releases serialized. `exports/write.py` stores them."""

from probe import FOLDER, written_for


def _loaded(release, name):
    import base64
    import json
    import zlib

    from jax import export

    text = json.loads((FOLDER / "exports" / f"{release}.json").read_text())[name]
    return export.deserialize(bytearray(zlib.decompress(base64.b64decode(text))))


def _results(release):
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax.sharding import Mesh

    layer, sharded = _loaded(release, "layer"), _loaded(release, "sharded")
    weights, x = {"w": jnp.arange(6.0).reshape(3, 2) / 9}, jnp.arange(-2.0, 4.0).reshape(2, 3)
    mesh = Mesh(np.array(jax.devices()[:2]), "rows")
    total = sharded.call(jax.device_put(jnp.arange(4.0), sharded.in_shardings_jax(mesh)[0]))
    return [
        layer.call(weights, x),
        jax.jit(layer.call)(weights, x[:1]),
        jax.grad(lambda weights: layer.call(weights, x)["y"].sum())(weights),
        (total, [shard.data for shard in total.addressable_shards], sharded.nr_devices),
        _loaded(release, "committed").call(jnp.arange(4.0)),
    ]


@written_for("0.4.30")
def exports_of_0_4_30():
    return _results("0.4.30")


@written_for("0.6.2")
def exports_of_0_6_2():
    return _results("0.6.2")


@written_for("0.8.3")
def exports_of_0_8_3():
    return _results("0.8.3")

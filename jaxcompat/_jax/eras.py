"""Releases at which a convention changed, for the few changes that no entry of the catalog dates.

The runtime compares a caller's era with these. This file does not import JAX.
"""

from jaxcompat._catalog.releases import release

FIRST_WITH_ONE_ARRAY_CLASS = release("0.4.0")
"""Since then, `pmap` returns a `jax.Array` that is no `ShardedDeviceArray`."""
LAST_WITH_CALLBACK_RULES = release("0.4.1")
"""The rules of `experimental.callback` expect this release's parameters, or older ones."""
FIRST_TO_SHARD_WITHOUT_DEVICES = release("0.4.24")
FIRST_TO_SHARD_IN_BATCHES = release("0.4.30")
FIRST_BESIDE_MATVEC = release("0.4.37")
"""NumPy 2.2, which added the ufuncs `matvec` and `vecmat`, came out the day before."""
FIRST_TO_DRAW_ON_IMPORT = release("0.6.1")
"""Since then, importing JAX takes five numbers from NumPy's global generator, to time retries."""
FIRST_WITHOUT_OLD_ARRAY_METHODS = release("0.7.0")
"""Code for this release or a later one calls none of the methods that NumPy's arrays have lost."""
FIRST_WITH_SUBFUNS_AS_PARAMS = release("0.9.2")

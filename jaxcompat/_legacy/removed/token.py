"""`core.token`, in a file of its own because making it starts JAX's backend."""

import jax

from jaxcompat._jax import core

with core.eval_context():
    token = jax.lax.create_token()

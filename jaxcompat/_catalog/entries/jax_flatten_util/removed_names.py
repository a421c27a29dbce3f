"""What the module imported for itself."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    *moved(
        "jax.flatten_util", "tree_flatten tree_unflatten", "0.2.21", "jax.tree_util", fidelity=EXACT
    ),
    *moved("jax.flatten_util", "safe_zip", "0.2.21", "jax.util", fidelity=EXACT),
    *moved("jax.flatten_util", "unzip2", "0.2.21", "jax.util", since="0.2.11", fidelity=EXACT),
    Removed("jax.flatten_util.zip", "0.2.21", "jax.util.safe_zip", fidelity=EXACT),
]

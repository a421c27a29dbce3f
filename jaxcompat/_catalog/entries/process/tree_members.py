"""Methods of tree structures."""

from jaxcompat._catalog.call_forms import HANDLERS, NONE_PREFIX
from jaxcompat._catalog.model import EXACT, Member

_STRUCTURE = "jax.tree_util.PyTreeDef"

ENTRIES = [
    Member(
        f"{_STRUCTURE}.flatten_up_to",
        "0.4.34",
        classes=_STRUCTURE,
        handler=f"{HANDLERS}.trees.none_prefix_in_flatten",
        fidelity=EXACT,
        **NONE_PREFIX,
    ),
]

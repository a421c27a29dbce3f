"""Pickles that earlier releases wrote."""

from jaxcompat._catalog.model import EXACT, Patch


def _format(path: str, release: str, function: str, what: str) -> Patch:
    return Patch(
        path,
        release,
        apply=f"jaxcompat._legacy.pickles.{function}",
        summary=f"Pickles of {what} from earlier releases may not load.",
        advice="Load each pickle once under `jaxcompat run`, and save it again.",
        fidelity=EXACT,
        places="pickling",
    )


ENTRIES = [
    _format("jax.Array.pickle", "0.4.24", "accept_old_arrays", "arrays"),
    _format("jax.random.key.pickle", "0.4.20", "accept_old_keys", "typed keys"),
    _format("jax.ShapeDtypeStruct.pickle", "0.4.27", "accept_old_structs", "`ShapeDtypeStruct`"),
    _format(
        "jax.tree_util.PyTreeDef.pickle", "0.4.14", "accept_old_tree_structures", "tree structures"
    ),
    _format("jax.tree_util.DictKey.pickle", "0.4.38", "accept_old_key_paths", "key paths"),
]

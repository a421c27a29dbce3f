from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Home, Removed

_PRIVATE = "jax._src.util"
_REWRITTEN = "jaxcompat._legacy.removed.util"

ENTRIES = [
    Removed("jax.util.partial", "0.2.22", "functools.partial", fidelity=EXACT),
    Removed(
        "jax.util.safe_zip",
        "0.7.0",
        f"{_PRIVATE}.safe_zip",
        deprecated="0.6.0",
        advice="Use `list(zip(..., strict=True))`.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.util.safe_map",
        "0.7.0",
        f"{_PRIVATE}.safe_map",
        deprecated="0.6.0",
        advice="Use a list comprehension over `zip(..., strict=True)`.",
        fidelity=EXACT,
    ),
    *moved(
        "jax.util",
        "cache split_list subvals toposort unzip2",
        "0.7.0",
        _PRIVATE,
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    *moved(
        "jax.util",
        "wraps",
        "0.7.0",
        _PRIVATE,
        since="0.2.5",
        deprecated="0.6.0",
        plain="lambda wrapped: functools.wraps(wrapped)",
        fidelity=EXACT,
    ),
    *moved(
        "jax.util",
        "HashableFunction",
        "0.7.0",
        _PRIVATE,
        since="0.2.7",
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    *moved(
        "jax.util",
        "split_list_checked",
        "0.7.0",
        Home(_PRIVATE, since="0.4.27"),
        since="0.4.27",
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    # The private `wrap_name` takes its arguments the other way round.
    *moved(
        "jax.util",
        "split_dict split_merge wrap_name",
        "0.7.0",
        _REWRITTEN,
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    *moved(
        "jax.util",
        "as_hashable_function",
        "0.7.0",
        _REWRITTEN,
        since="0.2.7",
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    *moved(
        "jax.util",
        "to_dlpack",
        "0.7.0",
        "jax.dlpack",
        since="0.6.0",
        deprecated="0.6.0",
        fidelity=EXACT,
    ),
    Removed("jax.util.prod", "0.2.8", "math.prod", fidelity=EXACT),
    Removed("jax.util.partialmethod", "0.2.8", "functools.partialmethod", fidelity=EXACT),
    *moved(
        "jax.util",
        "Hashable canonicalize_axis ceil_of_ratio concatenate curry memoize unzip3",
        "0.2.8",
        _PRIVATE,
        fidelity=EXACT,
    ),
    *moved(
        "jax.util",
        "moveaxis tuple_delete tuple_insert",
        "0.2.8",
        _PRIVATE,
        since="0.2.6",
        fidelity=EXACT,
    ),
    *moved(
        "jax.util", "WrapHashably extend_name_stack unzip4", "0.2.8", _REWRITTEN, fidelity=EXACT
    ),
]

"""Which names under `jaxcompat` are not JAX's."""

_FROM_JAX = ("_src", "__all__", "__version__", "__version_info__")


def is_ours(name: str) -> bool:
    return name in ("install", "methods") or (name.startswith("_") and name not in _FROM_JAX)


def is_dated(name: str) -> bool:
    """Tells whether a name under `jaxcompat` is spelled like `v0_3_15`."""
    return name.startswith("v") and name[1:2].isdigit()

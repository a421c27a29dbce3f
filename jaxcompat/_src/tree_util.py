"""The mirror of `jax._src.tree_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.tree_util import *
    from jaxcompat._legacy.removed.node_tables import (
        RegistryEntry as __RegistryEntry,
        registry as __registry,
        registry_with_keypaths as __registry_with_keypaths,
    )
    from jaxcompat._legacy.removed.trees import (
        BuiltInKeyEntry as BuiltInKeyEntry,
        replace_nones as __replace_nones,
    )

    _RegistryEntry = __RegistryEntry
    _registry = __registry
    _registry_with_keypaths = __registry_with_keypaths
    _replace_nones = __replace_nones

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.tree_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

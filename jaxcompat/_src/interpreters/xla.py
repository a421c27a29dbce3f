"""The mirror of `jax._src.interpreters.xla`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.interpreters.xla import *
    from jaxcompat.interpreters.xla import (
        AxisEnv as AxisEnv,
        TranslationContext as TranslationContext,
        TranslationRule as TranslationRule,
        abstractify as abstractify,
        axis_groups as axis_groups,
        backend_specific_translations as backend_specific_translations,
        parameter as parameter,
        pytype_aval_mappings as pytype_aval_mappings,
        register_collective_primitive as register_collective_primitive,
        register_translation as register_translation,
        translations as translations,
        xla_destructure as xla_destructure,
        xla_shape_handlers as xla_shape_handlers,
        xops as xops,
    )
    from jaxcompat.interpreters.xla import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.interpreters.xla import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

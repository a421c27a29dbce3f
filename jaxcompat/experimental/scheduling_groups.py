"""The mirror of `jax.experimental.scheduling_groups`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.scheduling_groups import *
    from jax._src.xla_metadata import xla_metadata_call_p as xla_metadata_call_p
    from jax.api_util import flatten_fun as flatten_fun
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    attr_get = _untyped
    dce_jaxpr_xla_metadata_rule = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.scheduling_groups import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

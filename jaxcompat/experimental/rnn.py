"""The mirror of `jax.experimental.rnn`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.rnn import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    swap_lstm_gates = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.rnn import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

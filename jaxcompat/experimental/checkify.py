"""The mirror of `jax.experimental.checkify`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.checkify import *
    from jax.experimental.checkify import (
        check as _assert_,
        automatic_checks as _automatic_errors,
        float_checks as _float_errors,
        index_checks as _index_errors,
        user_checks as _user_asserts,
    )

    assert_ = _assert_
    automatic_errors = _automatic_errors
    float_errors = _float_errors
    index_errors = _index_errors
    user_asserts = _user_asserts

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.checkify import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

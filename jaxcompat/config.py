"""The mirror of `jax.config`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.config import *
    from jax import (
        config as config,
        config as _flags,
    )
    from jax._src.config import (
        bool_env as bool_env,
        int_env as int_env,
    )
    from jaxcompat._legacy.config.definitions import (
        DEFINE_bool as DEFINE_bool,
        DEFINE_enum as DEFINE_enum,
        DEFINE_float as DEFINE_float,
        DEFINE_integer as DEFINE_integer,
        DEFINE_string as DEFINE_string,
        define_bool_state as define_bool_state,
        define_enum_state as define_enum_state,
        define_float_state as define_float_state,
        define_int_state as define_int_state,
        define_string_or_object_state as define_string_or_object_state,
        define_string_state as define_string_state,
    )
    from jaxcompat._legacy.config.view import (
        FLAGS as FLAGS,
        check_exists as check_exists,
        disable_omnistaging as disable_omnistaging,
        enable_omnistaging as enable_omnistaging,
        omnistaging_enabled as omnistaging_enabled,
    )

    flags = _flags

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.config import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

"""The mirror of `jax._src.api`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.api import *
    from jax import (
        config as _FLAGS,
        checkpoint as checkpoint,
        closure_convert as closure_convert,
        custom_gradient as custom_gradient,
        custom_jvp as custom_jvp,
        custom_vjp as custom_vjp,
        default_backend as default_backend,
        device_count as device_count,
        devices as devices,
        host_count as host_count,
        host_id as host_id,
        host_ids as host_ids,
        local_device_count as local_device_count,
        local_devices as local_devices,
        pmap as pmap,
        process_count as process_count,
        process_index as process_index,
        remat as remat,
        vjp as _vjp3,
    )
    from jax._src.api import check_callable as __check_callable
    from jax.custom_batching import custom_vmap as custom_vmap
    from jax.custom_derivatives import linear_call as linear_call
    from jaxcompat import xla_computation as xla_computation
    from jaxcompat._legacy.removed.argument_inference import (
        infer_argnums_and_argnames as __infer_argnums_and_argnames,
    )
    from jaxcompat._legacy.removed.private_helpers import vjp_of_wrapped as __vjp
    from jaxcompat.custom_transpose import custom_transpose as custom_transpose
    from jaxcompat.experimental import (
        saved_input_vjp as saved_input_vjp,
        si_vjp as si_vjp,
    )

    FLAGS = _FLAGS.FLAGS
    _check_callable = __check_callable
    _infer_argnums_and_argnames = __infer_argnums_and_argnames
    _vjp = __vjp
    vjp3 = _vjp3

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.api import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

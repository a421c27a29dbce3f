"""The mirror of `jax._src`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        abstract_arrays as abstract_arrays,
        ad_checkpoint as ad_checkpoint,
        api as api,
        api_util as api_util,
        array as array,
        checkify as checkify,
        config as config,
        core as core,
        custom_transpose as custom_transpose,
        device_array as device_array,
        dtypes as dtypes,
        extend as extend,
        global_device_array as global_device_array,
        interpreters as interpreters,
        lax as lax,
        lib as lib,
        linear_util as linear_util,
        maps as maps,
        numpy as numpy,
        partition_spec as partition_spec,
        pjit as pjit,
        prng as prng,
        random as random,
        scipy as scipy,
        sharding as sharding,
        sharding_impls as sharding_impls,
        sharding_specs as sharding_specs,
        state as state,
        test_util as test_util,
        tree_util as tree_util,
        util as util,
    )
    from jax._src import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        abstract_arrays as abstract_arrays,
        ad_checkpoint as ad_checkpoint,
        api as api,
        api_util as api_util,
        array as array,
        checkify as checkify,
        config as config,
        core as core,
        custom_transpose as custom_transpose,
        device_array as device_array,
        dtypes as dtypes,
        extend as extend,
        global_device_array as global_device_array,
        interpreters as interpreters,
        lax as lax,
        lib as lib,
        linear_util as linear_util,
        maps as maps,
        numpy as numpy,
        partition_spec as partition_spec,
        pjit as pjit,
        prng as prng,
        random as random,
        scipy as scipy,
        sharding as sharding,
        sharding_impls as sharding_impls,
        sharding_specs as sharding_specs,
        state as state,
        test_util as test_util,
        tree_util as tree_util,
        util as util,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)

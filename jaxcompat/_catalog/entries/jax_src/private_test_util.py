"""Helpers of `jax.test_util` that stayed for a time in `jax._src.test_util`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT

_MODULE = "jax._src.test_util"

ENTRIES = [
    *moved(
        _MODULE,
        "skip_if_unsupported_type",
        "0.3.0",
        "jax.test_util",
        since="0.2.22",
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "EPS inner_prod add sub safe_sub conj scalar_mul numerical_jvp",
        "0.3.5",
        "jax.test_util",
        since="0.2.22",
        fidelity=EXACT,
    ),
    *moved(_MODULE, "cases_from_list", "0.3.24", "jax.test_util", since="0.2.22", fidelity=EXACT),
    *moved(_MODULE, "FLAGS", "0.4.14", "jax.test_util", since="0.2.22", fidelity=EXACT),
    *moved(
        _MODULE, "if_device_under_test", "0.4.17", "jax.test_util", since="0.2.22", fidelity=EXACT
    ),
    *moved(
        _MODULE,
        "set_spmd_lowering_flag restore_spmd_lowering_flag old_spmd_lowering_flag",
        "0.4.19",
        "jax.test_util",
        since="0.2.22",
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "count_jit_and_pmap_compiles",
        "0.4.32",
        "jax.test_util",
        since="0.2.22",
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "set_host_platform_device_count",
        "0.5.0",
        "jax.test_util",
        since="0.2.22",
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "format_test_name_suffix with_and_without_mesh",
        "0.9.1",
        "jax.test_util",
        since="0.2.22",
        fidelity=EXACT,
    ),
]

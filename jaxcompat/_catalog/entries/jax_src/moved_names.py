"""Private names that libraries import. They load at start-up, so the list is short."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed"
_HELPERS, _TREES = f"{_LEGACY}.private_helpers", f"{_LEGACY}.trees"
_EINSUM = Home("jax._src.numpy.einsum", since="0.5.1")
_NODE_TABLES = "jaxcompat._legacy.removed.node_tables"
_LAX_NUMPY = "jax._src.numpy.lax_numpy"
_NUMPY_UTIL = "jax._src.numpy.util"
_PROMOTIONS = (
    "check_arraylike promote_args promote_args_inexact promote_dtypes promote_dtypes_inexact "
    "promote_shapes"
)

ENTRIES = [
    *(
        Removed(f"{module}._{name}", release, f"{_NUMPY_UTIL}.{name}", since=since, fidelity=EXACT)
        for module, since, release in [
            (_LAX_NUMPY, "0.2.4", "0.4.6"),
            (_NUMPY_UTIL, "0.3.2", "0.4.7"),
        ]
        for name in _PROMOTIONS.split()
    ),
    *(
        Removed(
            path,
            release,
            f"{_HELPERS}.wraps_numpy",
            since=since,
            fidelity=APPROXIMATE,
            difference="The documentation is NumPy's, unedited.",
            advice="Write the docstring out.",
        )
        for path, since, release in [
            (f"{_LAX_NUMPY}._wraps", "0.2.4", "0.4.6"),
            (f"{_NUMPY_UTIL}._wraps", "0.2.4", "0.4.24"),
            (f"{_NUMPY_UTIL}.implements", "0.4.24", "0.4.36"),
        ]
    ),
    *(
        Removed(
            f"{_LAX_NUMPY}.{name}",
            release,
            Home(f"{home}.{name}", release),
            since="0.2.4",
            fidelity=EXACT,
        )
        for name, release, home in [
            ("isin", "0.3.5", "jax.numpy"),
            ("ndarray", "0.4.5", "jax.numpy"),
            ("_constant_like", "0.3.2", "jax._src.numpy.ufuncs"),
            ("_reduction_dims", "0.4.6", "jax._src.numpy.reductions"),
            ("_IndexUpdateHelper", "0.4.7", "jax._src.numpy.array_methods"),
            ("_IndexUpdateRef", "0.4.7", "jax._src.numpy.array_methods"),
            ("_ScalarMeta", "0.5.1", "jax._src.numpy.scalar_types"),
        ]
    ),
    Removed(f"{_LAX_NUMPY}.int_", "0.5.1", "jax.numpy.int_", since="0.2.4", fidelity=EXACT),
    *moved(_LAX_NUMPY, "_einsum", "0.5.1", _EINSUM, since="0.2.4", fidelity=EXACT),
    *moved(
        _LAX_NUMPY,
        "_default_poly_einsum_handler _poly_einsum_handlers",
        "0.5.1",
        _EINSUM,
        since="0.3.18",
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.api._vjp", "0.10.2", f"{_HELPERS}.vjp_of_wrapped", since="0.2.13", fidelity=EXACT
    ),
    *moved(
        "jax._src.dtypes", "is_python_scalar", "0.10.1", _HELPERS, since="0.2.13", fidelity=EXACT
    ),
    *moved(
        "jax._src.tree_util", "BuiltInKeyEntry", "0.4.36", _TREES, since="0.4.6", fidelity=EXACT
    ),
    Removed(
        "jax._src.tree_util._registry_with_keypaths",
        "0.6.0",
        f"{_NODE_TABLES}.registry_with_keypaths",
        since="0.4.6",
        fidelity=APPROXIMATE,
        difference="It can only be read, and also has the types that were registered without keys.",
    ),
    Removed(
        "jax._src.tree_util._registry",
        "0.12.2",
        f"{_NODE_TABLES}.registry",
        since="0.2.12",
        fidelity=APPROXIMATE,
        difference="It can only be read.",
    ),
    Removed(
        "jax._src.tree_util._RegistryEntry",
        "0.12.2",
        f"{_NODE_TABLES}.RegistryEntry",
        since="0.2.12",
        fidelity=EXACT,
    ),
    Removed("jax._src.util.prod", "0.4.5", "math.prod", since="0.2.8", fidelity=EXACT),
    *moved(
        "jax._src.util",
        "split_dict split_merge",
        "0.9.1",
        "jax.util",
        since="0.2.8",
        fidelity=EXACT,
    ),
    *moved(
        "jax._src.util", "as_hashable_function", "0.10.0", "jax.util", since="0.2.8", fidelity=EXACT
    ),
    Removed("jax._src.random.KeyArray", "0.4.36", "jax.Array", since="0.2.20", fidelity=EXACT),
    *moved(
        "jax._src.prng",
        "PRNGKeyArray",
        "0.10.2",
        "jax._src.random.prng",
        since="0.2.20",
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.prng.PRNGKeyArrayImpl",
        "0.4.24",
        "jax._src.prng.PRNGKeyArray",
        since="0.4.9",
        fidelity=EXACT,
    ),
    *moved(
        "jax._src.random",
        "_check_shape _gamma _random_bits",
        "0.10.2",
        Home("jax._src.random.core", since="0.10.2"),
        since="0.2.7",
        fidelity=EXACT,
    ),
    *moved(
        "jax._src.random",
        "_check_prng_key",
        "0.10.2",
        Home("jax._src.random.core", since="0.10.2"),
        since="0.2.20",
        fidelity=EXACT,
    ),
    Removed("jax._src.checkify.Out", "0.11.2", "typing.Any", since="0.3.7", fidelity=EXACT),
    Removed(
        "jax._src.api._check_callable",
        "0.4.2",
        "jax._src.api.check_callable",
        since="0.2.13",
        fidelity=EXACT,
    ),
    Removed("jax._src.api.FLAGS", "0.4.9", "jax.config.FLAGS", since="0.2.13", fidelity=EXACT),
    Removed(
        "jax._src.lib.xla_extension_version",
        "0.6.0",
        Home("jax._src.lib.jaxlib_extension_version", since="0.6.0"),
        since="0.2.27",
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.sharding_impls.is_unspecified",
        "0.4.36",
        f"{_HELPERS}.is_unspecified",
        since="0.4.9",
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.tree_util._replace_nones",
        "0.8.0",
        f"{_TREES}.replace_nones",
        since="0.2.12",
        fidelity=EXACT,
    ),
]

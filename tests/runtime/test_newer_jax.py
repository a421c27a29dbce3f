"""A release of JAX that is newer than the catalog."""

OLD_MODULES = """
    from jax.util import partial
    from jax.config import config
    from jax.abstract_arrays import ShapedArray
    from jax.experimental.callback import rewrite
    from jax.experimental.host_callback import id_print
    from jax.experimental.loops import Scope
    from jax.experimental.maps import xmap
    print(partial(max, 1)(2), ShapedArray((2,), "float32").size, config.jax_enable_x64)
"""


def test_removed_modules_are_restored(python):
    start = """
    import jax, jaxcompat
    jax.version.__version__ = "0.99.0"
    from jaxcompat._runtime import gates
    assert gates.is_ahead_of_catalog()
    jaxcompat.install()
    """
    assert python(start + OLD_MODULES) == "2 2 False\n"

import pytest

import jaxcompat
from jaxcompat._jax import versions


@pytest.mark.skipif(versions.at_least("0.5.3"), reason="JAX has it")
def test_what_cannot_be_had_names_the_jax_it_needs():
    from jaxcompat.nn import scaled_matmul

    with pytest.raises(NotImplementedError, match=r"needs JAX 0\.5\.3 or newer"):
        scaled_matmul(1, 1, 1, 1)
    with pytest.raises(NotImplementedError, match=r"needs JAX 0\.5\.3 or newer"):
        jaxcompat.make_mesh((1,), ("x",), axis_types=(jaxcompat.sharding.AxisType.Explicit,))


@pytest.mark.skipif(versions.at_least("0.12.1"), reason="JAX has it")
def test_a_derivative_that_the_host_cannot_give_is_refused():
    with pytest.raises(NotImplementedError, match="only the last argument"):
        jaxcompat.grad(jaxcompat.scipy.special.iv)(1.0, 2.0)


def test_jaxs_own_is_used_where_it_exists():
    import jax.nn

    assert (jaxcompat.nn.mish is getattr(jax.nn, "mish", None)) == versions.at_least("0.4.27")

import jax
import numpy as np
import pytest

from jaxcompat._jax import core
from jaxcompat._legacy.primitives import vjp_rules


def product():
    prim = core.Primitive("product")
    prim.def_impl(lambda x, y, **_: x * y)
    return prim


def test_defvjp_takes_none_for_zero():
    prim = product()
    vjp_rules.defvjp(prim, lambda ct, x, y: ct * (x + y), None)
    np.testing.assert_array_equal(jax.grad(prim.bind, (0, 1))(2.0, 3.0), [5, 0])


def test_defvjp2_passes_the_result():
    prim = product()
    vjp_rules.defvjp2(prim, None, lambda ct, result, x, y: ct * result)
    assert jax.grad(prim.bind, 1)(2.0, 3.0) == 6


def test_defvjp_all_passes_parameters_and_has_no_forward_mode():
    prim = product()
    vjp_rules.defvjp_all(prim, lambda x, y, *, gain: (x * y, lambda ct: (ct * gain, ct)))
    assert jax.value_and_grad(lambda x: prim.bind(x, 3.0, gain=7))(2.0) == (6, 7)
    with pytest.raises(TypeError, match="forward-mode"):
        jax.jvp(lambda x: prim.bind(x, 3.0, gain=7), (2.0,), (1.0,))

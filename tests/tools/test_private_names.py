import pytest

from jaxcompat._catalog.releases import release
from tools.private_names import losses, uses


def test_paths_come_from_imports_and_attributes():
    source = b"""
import jax.numpy, os
import jax._src.core as core
from jax._src.lax import lax as inner
from .jax import other
core.Var.count, inner._const(os.sep), jax.jit, other.thing
"""
    assert set(uses.in_source(source)) == {
        "jax.numpy",
        "jax.jit",
        "jax._src.core",
        "jax._src.core.Var",
        "jax._src.core.Var.count",
        "jax._src.lax.lax",
        "jax._src.lax.lax._const",
    }


@pytest.mark.parametrize(
    ("path", "loss"),
    [
        ("jax._src.core.Var.anything", None),
        ("jax._src.util.prod", None),
        ("jax.experimental.stax.Dense", None),
        ("jax._src.core.never.was", ("jax._src.core.never", "missing")),
        ("jax.core.call_bind", ("jax.core.call_bind", "placeholder")),
    ],
)
def test_a_loss_is_the_first_step_that_fails(path, loss):
    assert losses.loss_of(path, release("0.3.15")) == loss

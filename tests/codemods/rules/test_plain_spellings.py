import re

import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._catalog.moves import lacking
from tests.codemods.migrating import assert_migrates, assert_unchanged, migrate, options_for

HEAD = "import jax\nimport jax.numpy as jnp\nimport numpy as np\n"
USES = "\njax.grad, jnp.pi, np.pi\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "jax.scipy.linalg.solve(a, b, sym_pos=True)",
            'jax.scipy.linalg.solve(a, b, assume_a="pos")',
        ),
        ("jax.scipy.linalg.solve(a, b, sym_pos=False)", "jax.scipy.linalg.solve(a, b)"),
        ("jax.lib.xla_bridge.get_backend().platform", "jax.default_backend()"),
        ("jnp.clip(x, a_min=0, a_max=1)", "jnp.clip(x, 0, 1)"),
        ("jnp.clip(x, a_max=1)", "jnp.clip(x, None, 1)"),
        ("jnp.reshape(a=x, newshape=2, order='F')", "jnp.reshape(x, 2, order='F')"),
        ("jnp.take_along_axis(x, i, 0)", 'jnp.take_along_axis(x, i, 0, mode="clip")'),
        ("jnp.sqrt(x.shape[0])", "jnp.sqrt(jnp.asarray(x.shape[0], float))"),
        ("isinstance(x, jnp.ndarray)", "isinstance(x, (jnp.ndarray, np.ndarray))"),
        ("isinstance(x, (jnp.ndarray, int))", "isinstance(x, (jnp.ndarray, np.ndarray, int))"),
        (
            "jnp.linalg.solve(jnp.ones((2, 2, 2)), jnp.eye(2) * 3)",
            "jnp.linalg.solve(jnp.ones((2, 2, 2)), (jnp.eye(2) * 3)[..., None])[..., 0]",
        ),
    ],
)
def test_one_spelling_holds_on_every_release(before, after):
    assert_migrates(HEAD + before + USES, HEAD + after + USES, as_of="0.2.20", target=">=0.4.13")


@pytest.mark.parametrize(
    ("arguments", "is_in_doubt"),
    [
        ("jnp.eye(n), b", False),
        ("a, jnp.zeros(3)", False),
        ("a, b[..., None]", False),
        ("a, b", True),
    ],
)
def test_a_system_with_no_sign_of_a_batch_stays_plain(arguments, is_in_doubt):
    source = f"{HEAD}jnp.linalg.solve({arguments})\n"
    assert_unchanged(source, as_of="0.4.13")
    assert bool(migrate(source, as_of="0.4.13")[1].doubts) == is_in_doubt


@pytest.mark.parametrize(
    "source",
    ["jnp.linalg.solve(jnp.stack(rows), b)", "x = jnp.ones((k, n, n))\njnp.linalg.solve(f(x), b)"],
)
def test_a_system_that_may_be_a_batch_keeps_its_old_meaning(source):
    assert "jaxcompat.v0_4_13" in migrate(HEAD + source, as_of="0.4.13")[0]


@pytest.mark.parametrize("target", [">=0.4.13", "0.6.2", None])
def test_no_advice_names_what_the_target_lacks(target):
    entries = (e for e in index.everything() if isinstance(e, Removed) and e.package == "jax")
    paths = {each.path for each in entries if each.advice or each.inline or each.owner == "jax.api"}
    source = "import jax\n" + "".join(f"{path}\n" for path in sorted(paths))
    _, outcome = migrate(source, target=target, no_shim=True)
    advice = " ".join(each.replacement for each in outcome.findings)
    named = " ".join(re.findall(r"`(jax\.[^`]*)`", advice))
    assert named
    assert lacking(named, options_for(target=target).target) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "jax.pure_callback(f, s, x, vectorized=True)",
            'jax.pure_callback(f, s, x, vmap_method="legacy_vectorized")',
        ),
        ("jax.util.safe_zip(a, *b)", "list(zip(a, *b, strict=True))"),
        (
            "not isinstance(x, jax.numpy.DeviceArray)",
            "not (isinstance(x, jax.Array) and not isinstance(x, jax.core.Tracer))",
        ),
        (
            "isinstance(f(), (jax.numpy.DeviceArray, jax.core.Tracer))",
            "isinstance(f(), (jax.Array, jax.core.Tracer))",
        ),
    ],
)
def test_more_uses_that_need_no_mirror(before, after):
    head = "import jax\njax.jit\n"
    assert_migrates(f"{head}{before}\n", f"{head}{after}\n", as_of="0.4.30")


@pytest.mark.parametrize(
    ("use", "target"),
    [
        ("isinstance(x, (jax.numpy.DeviceArray, Mine))", None),
        ("isinstance(f(), jax.numpy.DeviceArray)", None),
        ("jax.util.safe_zip(a, b)", ">=0.4.13"),
        ("jax.pure_callback(f, s, x, vectorized=True)", ">=0.4.13"),
    ],
)
def test_their_neighbours_that_do(use, target):
    assert "jaxcompat" in migrate(f"import jax\n{use}\n", target=target)[0]

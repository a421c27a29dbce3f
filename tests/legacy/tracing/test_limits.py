"""What the rebuilt tracing refuses, and what it leaves alone. Its answers are in tests/recorded."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from jaxcompat._jax import versions
from jaxcompat._legacy.callback import transforms

stackless = pytest.mark.skipif(
    not versions.at_least("0.4.36"), reason="JAX has its own trace stack"
)


def test_rewrite_needs_no_install():
    rules = {lax.mul_p: lambda a, b: a - b, lax.sin_p: lambda x: x}
    scaled = jax.jit(lambda x: lax.scan(lambda c, y: (jnp.sin(c) * y, ()), x, jnp.ones(2))[0])
    assert transforms.rewrite(scaled, rules)(jnp.float32(5)) == 3


def test_callback_transform_refuses_a_generator():
    with pytest.raises(TypeError, match="generator"):
        transforms.rewrite(lambda x: (yield x), {})


def test_find_by_value_refuses_an_array_as_a_query():
    with pytest.raises(ValueError, match="one number"):
        transforms.find_by_value(lax.neg, np.ones(2))(1.0)


@stackless
def test_new_main_refuses_jaxs_own_traces():
    from jax._src.interpreters.batching import BatchTrace

    from jaxcompat import core

    with pytest.raises(NotImplementedError, match="BatchTrace"), core.new_main(BatchTrace) as main:
        main.with_cur_sublevel()


@stackless
def test_an_old_trace_stops_at_shard_map_and_others_pass():
    from jaxcompat.experimental.shard_map import shard_map

    mesh = jax.sharding.Mesh(np.array(jax.devices()[:2]), ("i",))
    spec = jax.sharding.PartitionSpec("i")
    negated = shard_map(lax.neg, mesh, spec, spec)
    ones = jnp.ones(4)
    assert transforms.rewrite(lambda x: x + negated(ones).sum(), {})(1.0) == -3
    with pytest.raises(NotImplementedError, match="shard_map"):
        transforms.rewrite(negated, {})(ones)


@stackless
def test_the_trace_state_cannot_be_assigned():
    from jaxcompat import core

    with pytest.raises(AttributeError):
        core.thread_local_state.trace_state = None


def test_only_the_old_package_reads_old_equations(python):
    reader = """
        def read(jaxpr):
            (call,) = jaxpr.eqns
            return call.primitive.name, sorted(call.params["jaxpr"].eqns[0].params)
    """
    printed = python(
        """
        import jax
        import new, old
        jaxpr = jax.make_jaxpr(jax.jit(jax.lax.sin))(1.0)
        before = new.read(jaxpr)
        import jaxcompat
        jaxcompat.install(as_of="0.4.13", only=["old"])
        print(old.read(jaxpr), new.read(jaxpr) == before)
        """,
        old=reader,
        new=reader,
    )
    assert printed == "('pjit', []) True\n"


@pytest.mark.skipif(not versions.at_least("0.4.38"), reason="JAX has no split primitive")
def test_respelled_equations_cannot_be_edited_in_place():
    from jaxcompat._legacy.tracing.newer_primitives import before_0_4_38

    jaxpr = jax.make_jaxpr(lambda x: jnp.split(x, 2))(jnp.ones(4)).jaxpr
    eqns = before_0_4_38(jaxpr, jaxpr.eqns)
    assert [eqn.primitive for eqn in eqns] == [lax.slice_p] * 2
    with pytest.raises(TypeError, match="replace"):
        eqns.pop()

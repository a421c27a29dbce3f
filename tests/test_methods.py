import jax
import jax.numpy as jnp
import numpy as np
import pytest

from jaxcompat import methods

ATTRIBUTES = {"device_buffer", "device_buffers"}


@pytest.mark.parametrize("name", sorted(set(methods.__all__) - ATTRIBUTES - {"lru_cache", "old"}))
def test_another_receiver_gets_its_own_method(name):
    receiver = type("Other", (), {name: lambda self, *args, **kwargs: (args, kwargs)})()
    assert getattr(methods, name)(receiver, 1, receiver=2) == ((1,), {"receiver": 2})


@pytest.mark.parametrize("name", sorted(ATTRIBUTES))
def test_another_receiver_gets_its_own_attribute(name):
    assert getattr(methods, name)(type("Other", (), {name: "own"})()) == "own"


def test_a_missing_method_is_the_receivers_own_error():
    with pytest.raises(AttributeError, match=r"ndarray.*split"):
        methods.split(np.arange(2), 2)


def test_arrays_and_tracers():
    def use(x):
        return (
            *methods.split(x, 2, axis=0),
            methods.tile(x, 2),
            methods.broadcast(x, (1,)),
            methods.broadcast_in_dim(x, (2, 1), (0,)),
        )

    for function in (use, jax.jit(use)):
        results = [result.tolist() for result in function(jnp.arange(2))]
        assert results == [[0], [1], [0, 1, 0, 1], [[0, 1]], [[0], [1]]]


def test_placement():
    second = jax.devices()[1]
    x = methods.copy_to_device(jnp.arange(2), second)
    assert methods.block_host_until_ready(x) is None
    assert methods.is_known_ready(x)
    assert methods.device(x) == methods.device(methods.device_buffer(x)) == second
    assert type(methods.to_py(x)) is np.ndarray


def test_an_array_on_several_devices():
    mesh = jax.sharding.Mesh(np.array(jax.devices()[:2]), ("x",))
    sharding = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec("x"))
    x = jax.device_put(np.arange(2), sharding)
    assert [shard.tolist() for shard in methods.device_buffers(x)] == [[0], [1]]
    for function in (methods.device, methods.device_buffer):
        with pytest.raises(ValueError, match=r"2 (devices|buffers)"):
            function(x)


def test_keys():
    assert methods.unsafe_raw_array(jax.random.key(7)).tolist() == [0, 7]


def test_only_a_compiled_function_lists_its_costs():
    lowered = jax.jit(lambda x: x + x).lower(jnp.ones(8))
    assert methods.cost_analysis(lowered)["flops"] == 8
    assert methods.cost_analysis(lowered.compile())[0]["flops"] == 8


def test_jax_is_not_imported(python):
    code = """
        import sys
        from jaxcompat import methods
        print(methods.split("a b"), "jax" in sys.modules)
    """
    assert python(code) == "['a', 'b'] False\n"


def test_a_class_takes_its_old_arguments_from_either_mirror():
    import jaxcompat

    jaxpr = jax.make_jaxpr(lambda x: x + 1)(1.0).jaxpr
    for mirror in (jaxcompat, jaxcompat.v0_4_13):
        closed = methods.old(mirror.core.ClosedJaxpr)(jaxpr=jaxpr, consts=[])
        assert jaxcompat.core.jaxpr_as_fun(closed)(2.0) == [3.0]

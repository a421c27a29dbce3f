"""What old code met of the changes that `Patch` entries undo. `test_patches.py` pairs them."""

from probe import FOLDER, error_of, written_for


def _unpickled(release, name):
    import base64
    import json
    import pickle

    stored = json.loads((FOLDER.parent / "legacy" / "pickles" / f"{release}.json").read_text())
    return pickle.loads(base64.b64decode(stored[name]))


@written_for("0.3.15")
def donated_arrays_stay_usable():
    import jax
    import jax.numpy as jnp

    x, rows = jnp.arange(3.0) + 1, jax.pmap(lambda row: row + 1)(jnp.ones((2, 3)))
    doubled = jax.jit(lambda x: x * 2, donate_argnums=0)(x)
    mapped = jax.pmap(lambda row: row * 2, donate_argnums=0)(rows)
    return doubled, x + 1, mapped, rows + 1


@written_for("0.4.13")
def leaves_of_a_defaultdict_in_insertion_order():
    from collections import defaultdict

    import jax
    from jax import flatten_util, tree_util

    tree = defaultdict(float, b=1.0, c=2.0, a=3.0)
    paths = [tree_util.keystr(path) for path, _ in tree_util.tree_flatten_with_path(tree)[0]]
    return [
        tree_util.tree_leaves(tree),
        list(tree_util.tree_map(abs, tree).items()),
        list(jax.jit(lambda tree: tree)(tree).items()),
        flatten_util.ravel_pytree(tree)[0],
        paths,
        tree_util.tree_leaves(defaultdict(float, {"b": 1.0, 0: 2.0})),
    ]


@written_for("0.4.30")
def tracers_as_keys():
    import jax
    import jax.numpy as jnp

    def look_up(x):
        other = x + 1
        assert isinstance(x, jax.core.Tracer)
        assert hash(x) != hash(other)
        return {x: 2.0, other: 3.0}[other] * len({x, x, other}) * x

    x = jnp.float32(5)
    return jax.jit(look_up)(x), jax.grad(look_up)(x), jax.vmap(look_up)(x[None])


@written_for("0.4.30")
def arrays_as_dtypes():
    import jax
    import jax.numpy as jnp

    half = jnp.ones(2, jnp.float16)
    x = jnp.arange(2)
    return [
        x.astype(half),
        jnp.zeros(2, half),
        jnp.arange(2, dtype=half),
        jax.lax.convert_element_type(x, half),
        jax.jit(lambda x, half: x.astype(half))(x, half),
        jnp.dtype(half).name,
        float(jnp.finfo(half).eps),
    ]


@written_for("0.4.30")
def tracers_derive_from_array():
    import jax

    found = []
    jax.jit(lambda x: found.append(issubclass(type(x), jax.Array)))(1.0)
    jax.grad(lambda x: found.append(issubclass(type(x), jax.Array)) or x)(1.0)
    return found, issubclass(float, jax.Array)


@written_for("0.4.13")
def cotangent_of_another_shape():
    import jax
    import jax.numpy as jnp

    @jax.custom_vjp
    def total(x):
        return x.sum()

    total.defvjp(lambda x: (x.sum(), None), lambda _, g: (2 * g,))
    x = jnp.arange(3.0)
    return jax.grad(total)(x), jax.jit(jax.grad(total))(x)


@written_for("0.4.30")
def failing_callback_raises_a_runtime_error():
    import jax
    import numpy as np

    def checked(x):
        if x < 0:
            raise KeyError
        return np.asarray(x)

    def outcome(x):
        try:
            return float(call(np.float32(x)))
        except RuntimeError:
            return "RuntimeError"

    call = jax.jit(lambda x: jax.pure_callback(checked, x, x))
    return [outcome(x) for x in (1, 2, -1)]


@written_for("0.4.30")
def wraps_copies_the_stages():
    from functools import wraps

    import jax

    jitted = jax.jit(lambda x, n: x * n, static_argnums=1)
    wrapper = wraps(jitted)(lambda *args: jitted(*args))
    return [
        wrapper.lower(2.0, 3).compile()(2.0),
        wrapper.eval_shape(2.0, 3).shape,
        len(wrapper.trace(2.0, 3).jaxpr.eqns),
    ]


@written_for("0.4.30")
def compiled_pmap_with_jit_disabled():
    import jax
    import jax.numpy as jnp

    x = jnp.arange(2.0)
    compiled = jax.pmap(jnp.sin).lower(x).compile()
    with jax.disable_jit():
        return compiled(x)


@written_for("0.4.30")
def custom_rules_see_numpys_own_primals():
    import jax
    import numpy as np

    seen = []

    @jax.custom_vjp
    def identity(x):
        return x

    def forward(x):
        seen.append(str(x.dtype))
        return x, None

    identity.defvjp(forward, lambda _, g: (g,))
    return jax.grad(identity)(np.float64(0.1)), jax.vjp(identity, np.array([0.1]))[0], seen


@written_for("0.4.13")
def each_key_draws_its_own_bits():
    import jax
    import jax.numpy as jnp

    def draw(key):
        return jax.lax.rng_bit_generator(key, (3,))[1]

    keys = jnp.arange(8, dtype="uint32").reshape(2, 4)
    return (jax.vmap(draw)(keys) == jnp.stack([draw(key) for key in keys])).all(1)


@written_for("0.4.30")
def partition_spec_is_a_tuple():
    from jax.sharding import PartitionSpec

    return isinstance(PartitionSpec("x", None), tuple)


@written_for("0.4.30")
def partition_spec_equals_its_tuple():
    from jax.sharding import PartitionSpec

    spec, entries = PartitionSpec("x", None), ("x", None)
    return [
        (spec == entries, entries == spec, spec != entries, spec == entries[:1]),
        (spec == list(entries), spec in [entries]),
        PartitionSpec(("x", "y")) == (("x", "y"),),
    ]


@written_for("0.8.3")
def gradient_of_a_pmap():
    import jax
    import jax.numpy as jnp

    jax.config.update("jax_pmap_shmap_merge", False)
    try:
        return jax.grad(lambda x: jax.pmap(jnp.sin)(x).sum())(jnp.arange(2.0))
    finally:
        jax.config.update("jax_pmap_shmap_merge", True)


@written_for("0.4.13")
def pickled_arrays():
    import jax.numpy as jnp

    arrays = [_unpickled("0.4.13", name) for name in ("array", "weakly typed", "bfloat16")]
    return [(jnp.add(array, 1), array.weak_type) for array in arrays]


@written_for("0.4.13")
def pickled_key():
    import jax

    return jax.random.uniform(_unpickled("0.4.13", "typed key"), (2,))


@written_for("0.4.13")
def pickled_struct():
    import jax

    struct = _unpickled("0.4.13", "struct")
    is_same = struct == jax.ShapeDtypeStruct((2,), "float32")
    return is_same, jax.eval_shape(lambda x: x[None], struct).shape


@written_for("0.4.13")
def pickled_tree_structure():
    import jax

    return jax.tree_util.tree_unflatten(_unpickled("0.4.13", "structure"), [1, 2, 3])


@written_for("0.4.13")
def pickled_key_path():
    import jax

    return jax.tree_util.keystr(_unpickled("0.4.13", "key path"))


@written_for("0.4.13")
def primitives_bind_with_their_old_params():
    import jax.numpy as jnp
    from jax import lax

    x = jnp.arange(3.0)
    return [
        lax.exp_p.bind(x),
        lax.reshape_p.bind(x, new_sizes=(3, 1), dimensions=None),
        lax.broadcast_in_dim_p.bind(x, shape=(2, 3), broadcast_dimensions=(1,)),
        lax.convert_element_type_p.bind(x, new_dtype=jnp.dtype("int32"), weak_type=False),
        lax.reduce_sum_p.bind(x, axes=(0,)),
    ]


@written_for("0.8.3")
def conversion_binds_with_a_trace():
    import jax
    import jax.numpy as jnp

    def convert(x):
        params = {"new_dtype": jnp.dtype("int32"), "weak_type": False, "sharding": None}
        with jax.core.take_current_trace() as trace:
            return jax.lax.convert_element_type_p.bind_with_trace(trace, (x,), params)

    return convert(jnp.arange(3.0)), jax.jit(convert)(jnp.arange(3.0))


@written_for("0.2.20")
def annotations_in_the_dict_of_a_class():
    import abc
    import dataclasses
    import enum
    import typing

    import jax  # noqa: F401

    class Module(metaclass=abc.ABCMeta):  # noqa: B024
        def __init_subclass__(cls, label=""):
            super().__init_subclass__()
            if "__annotations__" not in vars(cls):
                cls.__annotations__ = {}
            cls.fields = [label, *vars(cls)["__annotations__"]]

    class Identity(Module):
        pass

    @dataclasses.dataclass
    class Dense(Module, typing.Generic[typing.AnyStr], label="dense"):
        Size = int
        width: Size
        bias: bool = True

    class Pair(typing.NamedTuple):
        left: int
        right: int = 2

    class Colour(enum.Enum):
        RED: int = 1

    return [
        Identity.fields,
        Dense.fields,
        Dense(3).width,
        type(Dense).__name__,
        list(Pair(1)),
        Colour(1).name,
    ]


@written_for("0.2.20")
def whole_floats_of_any_type_as_random_bounds():
    import random

    import jax  # noqa: F401
    import numpy as np

    draw = random.Random(0).randrange
    return [draw(np.float64(1e3)), draw(np.float32(1e3)), draw(0, stop=1e3), error_of(draw, 2.5)]


@written_for("0.2.20")
def any_hashable_as_a_random_seed():
    import random

    import jax
    import numpy as np

    _, key = jax.random.split(jax.random.PRNGKey(0))
    draws = []
    for seed in (key.sum(), np.int64(3), np.int64(-1), np.float32(2.5), (1, 2)):
        random.seed(seed)
        draws += [random.getrandbits(30), random.Random(seed).getrandbits(30)]
    return draws, error_of(random.seed, [1]), error_of(random.seed, jax.numpy.array(3))


@written_for("0.2.20")
def sample_of_a_set():
    import random

    import jax  # noqa: F401

    sample = random.Random(0).sample
    return sample({5, 3, 9, 1}, 2), sample(dict.fromkeys("bca").keys(), k=2), error_of(sample, 3, 1)


@written_for("0.3.15", needs="0.9.2")
def rule_uses_a_value_of_the_jitted_function():
    import jax

    @jax.jit
    def scaled(x, scale):
        @jax.custom_jvp
        def identity(x):
            return x

        identity.defjvp(lambda primals, tangents: (primals[0], tangents[0] * scale))
        return identity(x)

    return jax.grad(scaled)(1.0, 3.0)


@written_for("0.8.3")
def abstract_rule_computes():
    import jax
    import jax.numpy as jnp
    from jax.extend.core import Primitive

    doubled = Primitive("doubled")
    doubled.def_abstract_eval(lambda x: x.update(shape=(int(jnp.array(x.shape).sum() * 2),)))
    return jax.eval_shape(doubled.bind, jnp.ones(3)).shape


@written_for("0.4.30")
def name_of_the_jit_primitive():
    import jax

    (equation,) = jax.make_jaxpr(jax.jit(lambda x: x + 1))(1).eqns
    return equation.primitive.name, str(equation.primitive)


@written_for("0.2.20")
def constant_arrays_as_shapes_under_jit():
    import jax
    import jax.numpy as jnp

    def shaped(x):
        shape = jnp.array([3, 2])
        parts = jnp.split(x, jnp.array([1]), axis=1)
        return parts, jnp.ones(shape), x.reshape(shape), jnp.transpose(x, jnp.array([1, 0]))

    return jax.jit(shaped)(jnp.arange(6.0).reshape(2, 3))


@written_for("0.4.13")
def compiled_methods_of_arrays_can_be_wrapped():
    import functools

    import jax.numpy as jnp

    method = type(jnp.ones(1)).is_deleted
    return functools.wraps(method)(lambda x: method(x))(jnp.ones(1))


@written_for("0.3.15")
def masked_arrays_give_their_data():
    import jax
    import jax.numpy as jnp
    import numpy as np

    masked, x = np.ma.array([1.0, 2.0], mask=[0, 1]), jnp.ones(2)
    return [
        (jnp.exp(masked), jnp.where(x > 1, x, masked), x * masked, jax.device_put(masked)),
        (jax.jit(lambda x: x + 1)(masked), jax.jit(lambda x: jnp.add(x, masked))(x)),
    ]

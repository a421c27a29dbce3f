"""Answers that must not depend on how the calling code is worded."""

from probe import error_of, written_for


@written_for("0.4.13")
def path_keys_keep_their_type_beside_a_subclass():
    import dataclasses
    import functools

    from jax import tree_util
    from jax.tree_util import DictKey, GetAttrKey, SequenceKey

    def types():
        (((first, second), _),), _ = tree_util.tree_flatten_with_path({"a": [1]})
        return [type(first) is DictKey, type(second) is tree_util.SequenceKey]

    @functools.singledispatch
    def kind(key):
        return "other"

    kind.register(GetAttrKey, lambda key: "attribute")
    kind.register(SequenceKey, lambda key: "index")
    before = types()

    @dataclasses.dataclass(frozen=True)
    class Both(GetAttrKey, SequenceKey):
        pass

    @dataclasses.dataclass(frozen=True)
    class Marked(tree_util.GetAttrKey):
        mark: int

    keys = [Both(0, "a"), Marked("b", 1), SequenceKey(2), DictKey("c")]
    return [
        before,
        types(),
        list(map(kind, keys)),
        [[isinstance(key, each) for each in (GetAttrKey, SequenceKey)] for key in keys],
        [issubclass(Both, each) for each in (GetAttrKey, SequenceKey, DictKey)],
        [tree_util.keystr(keys), keys[1] == Marked("b", 1), keys[1] == GetAttrKey("b")],
    ]


@written_for("0.4.30")
def avals_hold_values_for_code_that_never_names_the_class():
    import jax
    import jax.numpy as jnp
    from jax import core

    def describe(x):
        aval = core.get_aval(x)
        seen.append([type(aval).__name__, getattr(aval, "val", None), aval.weak_type])
        return x

    seen = []
    describe(2.0)
    for transform in (jax.jit, jax.vmap, jax.jacfwd, jax.jacrev):
        transform(describe)(jnp.arange(2.0))
    same = [bool(core.get_aval(1.0) == core.get_aval(each)) for each in (1.0, 2.0)]
    return seen, same, core.get_aval(1.0) == core.raise_to_shaped(core.get_aval(1.0))


@written_for("0.4.30")
def jax_takes_avals_that_hold_values():
    import jax
    import jax.numpy as jnp
    from jax import core, lax
    from jax.extend import linear_util as lu
    from jax.interpreters import mlir
    from jax.interpreters import partial_eval as pe

    def function(x):
        x = lax.cond(x[0] > 0, lambda: x, lambda: -x)
        x = lax.scan(lambda carry, _: (carry * 2, None), x, None, 2)[0]
        return [lax.while_loop(lambda c: c[1] < 100, lambda c: c + x, x)]

    def run(jaxpr, consts, x):
        def total(x):
            return core.eval_jaxpr(jaxpr, consts, x)[0].sum()

        return [jax.jit(total)(x), jax.vmap(total)(x[None]), jax.jvp(total, [x], [x])]

    found = []
    for x in (jnp.array([1.0, 2.0]), jnp.array([3.0, 4.0])):
        aval = core.get_aval(x)
        jaxpr, _, consts = pe.trace_to_jaxpr_dynamic(lu.wrap_init(function), [aval])[:3]
        found.append(run(jaxpr, consts, x))
        unknown = [pe.PartialVal.unknown(aval)]
        jaxpr, _, consts = pe.trace_to_jaxpr_nounits(lu.wrap_init(lambda x: [x * x]), unknown, True)
        found.append(run(jaxpr, consts, x))

        var, out = core.Var("", aval), core.Var("", core.raise_to_shaped(aval))
        two = core.Literal(jnp.float32(2).item(), core.get_aval(jnp.float32(2)))
        eqn = core.new_jaxpr_eqn([var, two], [out], lax.add_p, {}, core.no_effects)
        jaxpr = core.Jaxpr([], [var], [out], [eqn])
        core.check_jaxpr(jaxpr)
        found.append(run(jaxpr, [], x))

        found.append([core.mapped_aval(2, 0, aval).shape, core.typecheck(aval, x)])
        found.append(jax.jit(jnp.sin).lower(aval).compile()(x))
        found.append(jax.linear_transpose(lambda v: 3 * v, aval)(x))

        constant = core.Primitive("constant")
        constant.def_abstract_eval(lambda _, aval=aval: aval)
        mlir.register_lowering(constant, lambda context, operand: [operand])
        found.append(jax.jit(lambda v, constant=constant: function(constant.bind(v)))(x))
    return found


@written_for("0.4.30")
def old_tracers_of_known_values_compile_once():
    import jax
    import jax.numpy as jnp
    from jax import core

    class Boxed(core.Tracer):
        def __init__(self, trace, value):
            self._trace, self.value = trace, value

        @property
        def aval(self):
            return core.get_aval(self.value)

        def full_lower(self):
            return self

    class Boxing(core.Trace):
        def pure(self, value):
            return Boxed(self, value)

        lift = sublift = pure

        def process_primitive(self, primitive, tracers, params):
            out = primitive.bind(*(tracer.value for tracer in tracers), **params)
            return list(map(self.pure, out)) if primitive.multiple_results else self.pure(out)

    traced, found = [], []
    double = jax.jit(lambda x: traced.append(1) or 2 * x)
    for number in (1.0, -2.0, 3.0):
        with core.new_main(Boxing) as main:
            x = main.with_cur_sublevel().pure(jnp.float32(number))
            found.append([double(x).value, bool(x > 0), core.get_aval(x).val, x.aval.val])
    return found, len(traced)


@written_for("0.4.30")
def partition_specs_are_tuples_however_one_asks():
    import copy
    import functools
    import operator
    import pickle
    from collections.abc import Sequence

    import jax
    from jax.sharding import Mesh, NamedSharding, PartitionSpec

    @functools.singledispatch
    def kind(value):
        return "other"

    spec = PartitionSpec("x", None)
    kind.register(tuple, lambda value: "tuple")
    kinds = [kind(spec)]
    kind.register(PartitionSpec, lambda value: "spec")
    classes = [spec.__class__, operator.attrgetter("__class__")(spec), type(spec)]
    copies = [copy.copy(spec), copy.deepcopy(spec), pickle.loads(pickle.dumps(spec))]
    copies += [each("x", None) for each in classes]
    tests = [isinstance(spec, each) for each in (tuple, Sequence, list, *classes)]
    sharding = NamedSharding(Mesh(jax.devices()[:1], ["x"]), spec)
    return [
        tests,
        [*kinds, kind(spec)],
        [each == PartitionSpec and each in {PartitionSpec} for each in classes],
        [type(each) is PartitionSpec and each == spec for each in copies],
        jax.jit(abs, in_shardings=sharding)(-jax.numpy.ones((1, 1))),
    ]


@written_for("0.4.30")
def look_alikes_are_described_but_are_no_arrays():
    import jax
    import numpy as np

    class Described:
        shape, dtype = (2,), np.dtype("float32")

    class Convertible:
        def __jax_array__(self):
            return jax.numpy.ones(3)

    class Subclass(np.ndarray):
        pass

    values = [Described(), Convertible(), np.ones(4).view(Subclass)]
    return [
        [jax.api_util.shaped_abstractify(value).shape for value in values],
        [error_of(jax.core.get_aval, value) for value in (*values, object())],
        error_of(jax.api_util.shaped_abstractify, object()),
    ]


@written_for("0.2.20")
def a_modules_dictionary_has_the_old_functions():
    import jax.numpy as jnp

    names = vars(jnp)
    taken = eval("take(arange(3.0), array(7))", jnp.__dict__)
    names.update(answer_of_a_probe=42)
    written = jnp.answer_of_a_probe, vars(jnp).pop("answer_of_a_probe")
    return (
        taken,
        names["in1d"](jnp.arange(2), jnp.ones(1)),
        written,
        "answer_of_a_probe" in dir(jnp),
    )

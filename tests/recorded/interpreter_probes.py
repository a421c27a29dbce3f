"""Interpreters written as subclasses of `Trace`, and the stack of traces."""

from probe import written_for


def dual_numbers(rules):
    """Forward differentiation as a user would write it: f -> (x -> (f(x), f'(x)))."""
    from jax import core
    from jax import linear_util as lu

    class Dual(core.Tracer):
        __slots__ = ["slope", "value"]

        def __init__(self, trace, value, slope):
            super().__init__(trace)
            self.value, self.slope = value, slope

        @property
        def aval(self):
            return core.get_aval(self.value)

        def full_lower(self):
            return self

    @lu.transformation
    def with_duals(main, *flat):
        trace = main.with_cur_sublevel()
        outs = yield [Dual(trace, *pair) for pair in zip(flat[::2], flat[1::2])], {}
        yield [part for out in map(trace.full_raise, outs) for part in (out.value, out.slope)]

    class DualTrace(core.Trace):
        def pure(self, value):
            return Dual(self, value, 0.0)

        lift = pure

        def sublift(self, tracer):
            return Dual(self, tracer.value, tracer.slope)

        def process_primitive(self, primitive, tracers, params):
            out = primitive.bind(*[t.value for t in tracers], **params)
            return Dual(self, out, rules[primitive](*tracers, **params))

        def process_call(self, primitive, f, tracers, params):
            flat = [part for t in tracers for part in (t.value, t.slope)]
            if "donated_invars" in params:
                params = dict(params, donated_invars=(False,) * len(flat))
            outs = primitive.bind(with_duals(f, self.main), *flat, **params)
            return [Dual(self, *pair) for pair in zip(outs[::2], outs[1::2])]

        def post_process_call(self, primitive, outs, params):
            def finish(flat):
                trace = self.main.with_cur_sublevel()
                return [Dual(trace, *pair) for pair in zip(flat[::2], flat[1::2])]

            return [part for t in outs for part in (t.value, t.slope)], finish

        def process_custom_jvp_call(self, primitive, fun, jvp, tracers):
            return fun.call_wrapped(*tracers)

    def differentiate(f, x):
        with core.new_main(DualTrace) as main:
            return with_duals(lu.wrap_init(lambda v: [f(v)]), main).call_wrapped(x, 1.0)

    return differentiate


def differentiator():
    from jax import lax

    return dual_numbers(
        {
            lax.sin_p: lambda x: lax.cos(x.value) * x.slope,
            lax.cos_p: lambda x: -lax.sin(x.value) * x.slope,
            lax.mul_p: lambda x, y: x.slope * y.value + x.value * y.slope,
            lax.add_p: lambda x, y: x.slope + y.slope,
            lax.integer_pow_p: lambda x, y: y * x.value ** (y - 1) * x.slope,
            lax.convert_element_type_p: lambda x, new_dtype, weak_type: x.slope,
        }
    )


@written_for("0.3.15")
def own_trace_runs_through_jit_and_custom_jvp():
    import jax
    import jax.numpy as jnp

    wave = jax.custom_jvp(jnp.sin)
    wave.defjvp(lambda primals, tangents: (wave(*primals), tangents[0]))
    functions = [lambda x: jnp.sin(x) * x, jax.jit(lambda x: x * jnp.sin(x)), wave]
    return [differentiator()(f, jnp.float32(0.5)) for f in functions]


@written_for("0.3.15")
def own_trace_nests_with_itself_and_with_jax():
    import jax
    import jax.numpy as jnp

    differentiate = differentiator()

    def slope(x):
        return differentiate(lambda y: jnp.sin(y) * x, x)[1]

    x = jnp.float32(0.5)
    return differentiate(slope, x), jax.jit(jax.grad(slope))(x), jax.vmap(slope)(jnp.arange(2.0))


@written_for("0.3.15")
def own_trace_is_closed_over_by_a_call():
    import jax.numpy as jnp
    from jax import core
    from jax import linear_util as lu

    def f(x):
        return core.call(lu.wrap_init(lambda y: [x * y]), jnp.float32(3))[0]

    return differentiator()(f, jnp.float32(0.5))


@written_for("0.3.15")
def own_tracer_with_a_concrete_aval_allows_python_control_flow():
    from jax import lax

    differentiate = dual_numbers({lax.gt_p: lambda x, y: 0.0, lax.sin_p: lambda x: 5.0})
    return [differentiate(lambda x: lax.sin(x) if lax.gt(x, 0.0) else x, x) for x in (1.0, -1.0)]


@written_for("0.3.15")
def an_error_ends_the_trace():
    from jax import core, lax
    from jax import linear_util as lu

    class Idle(core.Trace):
        pass

    @lu.transformation
    def traced(*args):
        with core.new_main(Idle):
            yield (yield args, {})

    try:
        traced(lu.wrap_init(lambda: 1 / 0)).call_wrapped()
    except ZeroDivisionError:
        return len(core.thread_local_state.trace_state.trace_stack.stack), lax.neg(1.0)


@written_for("0.4.30")
def dynamic_trace_gets_primitives_without_tracers():
    from jax import core, lax

    seen = []

    class Spy(core.Trace):
        pure = lift = sublift = lambda self, value: value

        def process_primitive(self, primitive, values, params):
            seen.append(primitive.name)
            return 7.0

    with core.new_main(Spy):
        ignored = lax.neg(1.0)
    with core.new_main(Spy, dynamic=True):
        caught = lax.sin(1.0)
    return ignored, caught, seen


@written_for("0.4.30")
def constants_are_raised_to_the_running_interpreters():
    from jax import core

    class Marking(core.Trace):
        def pure(self, value):
            return ["marked", value]

    with core.new_main(Marking):
        inside = core.raise_as_much_as_possible(1.0)
    return inside, core.raise_as_much_as_possible(1.0)


@written_for("0.4.30")
def levels_of_jaxs_own_traces():
    import jax
    import jax.numpy as jnp
    from jax import core

    seen = []

    def look(x):
        stack = core.thread_local_state.trace_state.trace_stack.stack
        top, dynamic = core.find_top_trace([x]), core.find_top_trace(())
        seen.append([stack[0].trace_type.__name__, stack[-1].level, top.level, dynamic.main.level])
        seen.append([top.main == dynamic.main, isinstance(top, core.Trace)])
        return x

    look(1.0)
    jax.vmap(look)(jnp.ones(2))
    jax.make_jaxpr(jax.vmap(look))(jnp.ones(2))
    jax.vmap(jax.vmap(look))(jnp.ones((2, 2)))
    return seen


@written_for("0.4.30")
def main_of_the_top_trace_picks_out_its_tracers():
    import jax

    seen = []

    def outer(x):
        def inner(y):
            main = jax.core.find_top_trace([y]).main
            seen.extend([(2 * y)._trace.main is main, x._trace.main is main, main.level])
            return x * y

        return jax.jvp(inner, (1.0,), (1.0,))[1]

    jax.jvp(outer, (1.0,), (1.0,))
    return seen


@written_for("0.4.30")
def sublevels_nest():
    from jax import core

    outer = core.cur_sublevel()
    with core.new_sublevel():
        inner = core.cur_sublevel()
    return outer < inner, inner.level, core.cur_sublevel() == outer


@written_for("0.3.15")
def a_jit_stays_at_the_level_around_it():
    import jax

    levels = []

    def note(x):
        levels.append(jax.core.find_top_trace(()).level)
        return x

    def outer(x):
        inner = jax.jit(jax.vmap(lambda y: jax.jit(lambda z: note(z))(note(y))))
        return jax.grad(lambda y: inner(note(y)).sum())(note(x))

    jax.jit(outer)(jax.numpy.ones(2))
    jax.lax.map(lambda x: outer(x), jax.numpy.ones((1, 2)))
    jax.jit(lambda x: jax.lax.map(note, note(x)))(jax.numpy.ones(2))
    return levels


@written_for("0.3.15")
def the_private_cache_of_compiled_code_can_be_emptied():
    import jax
    from jax._src import dispatch

    double = jax.jit(lambda x: 2 * x)
    double(1.0)
    return dispatch.xla_callable.cache_clear(), double(1.0)


@written_for("0.4.30")
def a_batching_rule_starts_a_batch_trace():
    import jax.numpy as jnp
    from jax import core
    from jax.extend import linear_util as lu
    from jax.interpreters import batching

    @lu.transformation
    def in_a_new_main(dims, *values):
        with core.new_main(batching.BatchTrace, axis_name=core.no_axis_name) as main:
            results = yield (main, dims, *values), {}
        yield results

    batched, out_dims = batching.batch_subtrace(lu.wrap_init(lambda x, y: [x.sum() * y, y]))
    results = in_a_new_main(batched, (1, None)).call_wrapped(jnp.eye(2, 3), jnp.float32(2))
    return list(results), list(out_dims())


@written_for("0.4.30")
def axis_frames_have_sizes():
    import jax
    from jax import core, lax

    with core.extend_axis_env("i", 3, None):
        frame = core.axis_frame("i")
        jaxpr = jax.make_jaxpr(lambda x: lax.psum(x, "i"))(1.0)
        with core.stash_axis_env():
            stashed = len(core.thread_local_state.trace_state.axis_env)
    return frame.name, frame.size, stashed, sorted(core.used_axis_names_jaxpr(jaxpr))


@written_for("0.4.30")
def own_call_primitive_is_evaluated_and_staged():
    import jax
    import jax.numpy as jnp
    from jax import core
    from jax.extend import linear_util as lu

    region_p = core.CallPrimitive("region")
    region_p.def_impl(core.call_impl)

    def f(x):
        return region_p.bind(lu.wrap_init(lambda y: [jnp.sin(y) * x]), x, label="a")[0]

    jaxpr = jax.make_jaxpr(f)(2.0)
    (eqn,) = jaxpr.eqns
    staged = [eqn.primitive.name, eqn.params["label"], len(eqn.params["call_jaxpr"].eqns)]
    return f(2.0), staged, core.jaxpr_as_fun(jaxpr)(2.0), jax.jvp(f, (2.0,), (1.0,))


@written_for("0.4.30")
def own_trace_is_carried_into_pmap():
    import jax
    import jax.numpy as jnp
    from jax import core, lax
    from jax.extend import linear_util as lu

    class Box(core.Tracer):
        def __init__(self, trace, value):
            self._trace, self.value = trace, value

        aval = property(lambda self: core.raise_to_shaped(core.get_aval(self.value)))

        def full_lower(self):
            return self

    @lu.transformation
    def boxed(main, *values):
        trace = main.with_cur_sublevel()
        outs = yield [trace.pure(value) for value in values], {}
        yield [trace.full_raise(out).value for out in outs]

    class SineAsCosine(core.Trace):
        pure = lift = lambda self, value: Box(self, value)

        def sublift(self, tracer):
            return Box(self, tracer.value)

        def process_primitive(self, primitive, tracers, params):
            if primitive.name == "pjit":
                return core.jaxpr_as_fun(params["jaxpr"])(*tracers)
            primitive = lax.cos_p if primitive is lax.sin_p else primitive
            return self.pure(primitive.bind(*[t.value for t in tracers], **params))

        def process_map(self, primitive, f, tracers, params):
            outs = primitive.bind(boxed(f, self.main), *[t.value for t in tracers], **params)
            return [self.pure(out) for out in outs]

    mapped = jax.pmap(lambda x, y: [lax.sin(x) + y], in_axes=(1, None), out_axes=1)
    with core.new_main(SineAsCosine) as main:
        return boxed(lu.wrap_init(mapped), main).call_wrapped(jnp.arange(6.0).reshape(3, 2), 2.0)


@written_for("0.4.38")
def trace_with_a_parent_and_no_main():
    import jax.numpy as jnp
    from jax import core, lax

    class SineAsCosine(core.Trace):
        def __init__(self, parent_trace):
            self.parent_trace = parent_trace

        def process_primitive(self, primitive, args, params):
            primitive = lax.cos_p if primitive is lax.sin_p else primitive
            with core.set_current_trace(self.parent_trace):
                return primitive.bind_with_trace(self.parent_trace, args, params)

    with core.take_current_trace() as parent, core.set_current_trace(SineAsCosine(parent)):
        return lax.sin(lax.convert_element_type(jnp.asarray(0), "float32"))


@written_for("0.2.20")
def checkpoint_runs_its_function_on_every_call():
    import jax

    calls = []

    @jax.remat
    def numbered(x):
        calls.append(len(calls))
        return x * len(calls)

    return jax.grad(lambda x: numbered(numbered(x)))(1.0), calls


@written_for("0.2.20")
def named_call_names_a_computation():
    import jax

    absolute = jax.named_call(lambda x: x if x > 0 else -x, name="absolute")
    cube = jax.named_call(lambda x: x**3, name="third_power")
    text = jax.xla_computation(cube)(2.0).as_hlo_text()
    return "third_power" in text, jax.grad(absolute)(-2.0), jax.jit(jax.grad(cube))(2.0)


@written_for("0.2.20")
def jax_ad_holds_the_derivative_rules():
    import jax

    triple_p = jax.core.Primitive("triple")
    triple_p.def_impl(lambda x: 3 * x)
    triple_p.def_abstract_eval(lambda x: x)
    jax.ad.deflinear(triple_p, lambda cotangent: [3 * cotangent])
    return float(jax.grad(triple_p.bind)(1.0))


@written_for("0.4.30")
def custom_jvp_closes_over_what_is_differentiated():
    import jax
    from jax import core

    class Idle(core.Trace):
        pass

    def square(x):
        scale = jax.custom_jvp(lambda y: y * x)
        scale.defjvp(lambda primals, tangents: (primals[0] * x, tangents[0] * x))
        with core.new_main(Idle):
            return scale(x)

    def forward(x):
        return jax.jvp(square, (x,), (1.0,))

    def is_refused(function):
        try:
            function(3.0)
        except jax.errors.UnexpectedTracerError:
            return True
        return False

    eager = [getattr(each, "primal", each) for each in forward(3.0)]
    return eager, [is_refused(each) for each in (jax.jit(forward), jax.grad(square))]

"""Primitives that JAX replaces with plain operations before it compiles."""

from probe import written_for


@written_for("0.10.1", needs="0.10.1")
def a_primitive_whose_rules_are_methods():
    import jax
    from jax.experimental.hijax import HiPrimitive

    class Triple(HiPrimitive):
        def abstract_eval(self, aval):
            return aval, set()

        def to_lojax(self, x):
            return 3 * x

        def jvp(self, primals, tangents):
            return self.bind(*primals), self.bind(*tangents)

        def transpose(self, cotangent, x):
            return [self.bind(cotangent)]

    triple = Triple("triple").bind
    names = [eqn.primitive.name for eqn in jax.make_jaxpr(triple)(1.0).eqns]
    return (
        names,
        triple(2.0),
        jax.jit(triple)(2.0),
        jax.jit(jax.grad(lambda x: triple(x) ** 2))(2.0),
    )

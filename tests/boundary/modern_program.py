"""Code for today's JAX, which goes through the patches and the handlers of old call forms."""

import copy
import dataclasses
import pickle

import jax
import jax.numpy as jnp
from jax.extend import core

x = jnp.arange(4.0)
print(jax.core.ShapedArray((2,), "float32").update(weak_type=True))
print(jax.pmap(lambda v: v + jax.lax.psum(v, "i"), "i")(x))
print(jax.jit(lambda v, n: v.at[0].set(n).clip(max=2), static_argnums=1)(x, 5))
print(jax.grad(lambda v: jax.lax.scan(lambda c, a: (c + jnp.sin(a), c), 0.0, v)[0])(x))
print(jax.random.normal(jax.random.key(0), (2,)), jnp.take(x, jnp.array([9])), jnp.uint32(7))
print(pickle.loads(pickle.dumps(x)), copy.deepcopy(jax.ShapeDtypeStruct((1,), "int32")))
print(jax.tree.map(jnp.add, {"a": x}, {"a": x}), jax.checkpoint(jnp.cos)(x))

double_p = core.Primitive("double")
double_p.def_abstract_eval(lambda aval: aval)
traced = jax.make_jaxpr(lambda v: jnp.exp(double_p.bind(v)))(x)
print([(eqn.primitive, eqn.replace(params=eqn.params).params) for eqn in traced.eqns])

halve = jax.custom_jvp(lambda v: v / 2)
halve.defjvp(lambda primals, tangents: (halve(*primals), 3 * tangents[0]))
print(jax.grad(halve)(1.0), dataclasses.make_dataclass("Point", ["a"])(x))

for mistake in (lambda: jax.jit(jnp.sin)("text"), lambda: jnp.reshape(x, (3,))):
    try:
        mistake()
    except Exception as error:
        print(type(error).__name__)

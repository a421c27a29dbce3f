"""What old code gets on a GPU or a TPU, read from what is lowered for them on the CPU."""

import json

import pytest

from jaxcompat._jax import versions

pytestmark = pytest.mark.skipif(
    not versions.at_least("0.4.36"), reason="JAX's own tables of rules are in use"
)

PROGRAM = """
import json, jaxcompat
jaxcompat.install(as_of={era!r})
import jax, jax.numpy as jnp
from jax.interpreters import mlir, xla
from jax.lib import xla_client

x = jnp.ones((1, 1, 2, 2))
found = dict()

def lowered(function, platform, operand=x):
    traced = jax.jit(lambda x: function(x)).trace(operand)
    return traced.lower(lowering_platforms=(platform,)).as_text()

def primitive():
    prim = jax.core.Primitive("example")
    prim.def_abstract_eval(lambda x: x)
    return prim

{code}
print(json.dumps(found))
"""
PLATFORMS = """
def by_context(ctx, avals_in, avals_out, x):
    found["context"].append(ctx.platform)
    return [x]

def parallel(c, x, *, axis_env, platform):
    found["parallel"].append(platform)
    return x

def in_mlir(ctx, x):
    found["mlir"].append(ctx.module_context.platform)
    return [x]

prims = dict(context=primitive(), parallel=primitive(), mlir=primitive())
xla.register_translation(prims["context"], by_context)
xla.parallel_translations[prims["parallel"]] = parallel
mlir.register_lowering(prims["mlir"], in_mlir)
for name, prim in prims.items():
    found[name] = []
    for platform in ("cuda", "rocm", "tpu"):
        lowered(prim.bind, platform)

prim = primitive()
mlir.register_lowering(prim, mlir.xla_fallback_lowering(prim), "cuda")
mlir.register_lowering(prim, mlir.xla_fallback_lowering(prim), "tpu")
xla.translations[prim] = lambda c, x: xla_client.ops.Abs(x)
xla.backend_specific_translations["gpu"][prim] = lambda c, x: xla_client.ops.Neg(x)
found["fallback"] = ["negate" in lowered(prim.bind, platform) for platform in ("cuda", "tpu")]
"""
PRECISION = """
def conv(x):
    return jax.lax.conv(x, x, (1, 1), "VALID")

def in_tf32(x):
    with jax.default_matmul_precision("tensorfloat32"):
        return x @ x

for name, arguments in dict(
    product=(lambda x: x @ x, "cuda"),
    gradient=(jax.grad(lambda x: jnp.einsum("abij,abjk", x, x).sum()), "cuda"),
    convolution=(conv, "cuda"),
    complex=(conv, "cuda", x.astype("complex64")),
    half=(lambda x: x @ x, "cuda", x.astype("bfloat16")),
    named=(lambda x: jnp.matmul(x, x, precision=jax.lax.Precision.DEFAULT), "cuda"),
    flag=(in_tf32, "cuda"),
    tpu=(lambda x: x @ x, "tpu"),
    cpu=(lambda x: x @ x, "cpu"),
).items():
    lines = lowered(*arguments).splitlines()
    products = [line for line in lines if "hlo.dot_general" in line or "hlo.convolution" in line]
    found[name] = sorted(set("HIGHEST" in line for line in products))
"""
IN_FULL = {"product", "gradient", "convolution", "complex"}


@pytest.mark.parametrize(
    ("era", "names"), [("0.3.10", ["gpu", "gpu", "tpu"]), ("0.3.11", ["cuda", "rocm", "tpu"])]
)
def test_rules_are_told_the_platform_by_its_old_name(python, era, names):
    assert json.loads(python(PROGRAM.format(era=era, code=PLATFORMS))) == {
        "context": names,
        "mlir": names,
        "parallel": ["gpu", "gpu", "tpu"],
        "fallback": [True, False],
    }


@pytest.mark.parametrize(("era", "in_full"), [("0.4.2", IN_FULL), ("0.4.3", set())])
def test_old_float32_products_keep_their_bits_on_a_gpu(python, era, in_full):
    found = json.loads(python(PROGRAM.format(era=era, code=PRECISION)))
    assert found == {name: [name in in_full] for name in found} and found.keys() > IN_FULL

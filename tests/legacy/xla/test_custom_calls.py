"""Old ways to call a C function, from translation rules and from MLIR lowerings."""

import ctypes
import shutil
import subprocess
from pathlib import Path

import jax
import numpy as np
import pytest

from jaxcompat._jax import versions
from jaxcompat._legacy.primitives import hlo_helpers
from jaxcompat._runtime import resolve
from jaxcompat._runtime.view import View
from jaxcompat.core import Primitive, ShapedArray
from jaxcompat.interpreters import mlir, xla
from jaxcompat.lib import xla_client

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

X = np.float32([[10, 20, 30], [40, 50, 60]])
BY_ROWS, BY_COLUMNS = (1, 0), (0, 1)
POSITIONS = {BY_ROWS: [[0, 1, 2], [3, 4, 5]], BY_COLUMNS: [[0, 2, 4], [1, 3, 5]]}
MATRIX, SCALAR = ShapedArray(X.shape, X.dtype), ShapedArray((), X.dtype)


@pytest.fixture(scope="module", autouse=True)
def targets(tmp_path_factory):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    path = tmp_path_factory.mktemp("native") / "targets.so"
    source = Path(__file__).with_name("targets.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", path, source], check=True)
    library = ctypes.CDLL(path)
    prototype = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)
    new_capsule = prototype(("PyCapsule_New", ctypes.pythonapi))
    kind = b"xla._CUSTOM_CALL_TARGET"
    for name in ("add_position", "add_position_in_tuple", "sum_and_double"):
        capsule = new_capsule(getattr(library, name), kind, None)
        xla_client.register_cpu_custom_call_target(name.encode(), capsule)


def primitive(*avals_out):
    prim = Primitive("native")
    prim.multiple_results = True
    prim.def_abstract_eval(lambda x: avals_out)
    return prim


def shape(dimensions, layout=None, dtype="float32"):
    return xla_client.Shape.array_shape(np.dtype(dtype), dimensions, layout)


def call_with_layout(c, name, x, result, layout):
    size = xla_client.ops.ConstantLiteral(c, X.size)
    return xla_client.ops.CustomCallWithLayout(
        c,
        name,
        operands=(size, x),
        shape_with_layout=result,
        operand_shapes_with_layout=(shape((), (), "int64"), shape(X.shape, layout)),
    )


@pytest.mark.parametrize("layout", POSITIONS)
def test_builder_layouts_are_minor_to_major(layout):
    prim = primitive(MATRIX)
    xla.register_translation(
        prim,
        lambda ctx, avals_in, avals_out, x: [
            call_with_layout(ctx.builder, b"add_position", x, shape(X.shape, layout), layout)
        ],
    )
    np.testing.assert_array_equal(jax.jit(prim.bind)(X)[0], X + POSITIONS[layout])


def test_builder_call_with_two_results():
    prim = primitive(SCALAR, MATRIX)
    result = xla_client.Shape.tuple_shape([shape((), ()), shape(X.shape, BY_ROWS)])
    xla.backend_specific_translations["cpu"][prim] = lambda c, x: call_with_layout(
        c, b"sum_and_double", x, result, BY_ROWS
    )
    total, doubled = jax.jit(prim.bind)(X)
    assert total == X.sum()
    np.testing.assert_array_equal(doubled, 2 * X)


def test_builder_call_with_a_tuple_of_one_and_no_layouts():
    prim = primitive(MATRIX)
    result = xla_client.Shape.tuple_shape([shape(X.shape)])
    xla.translations[prim] = lambda c, x: xla_client.ops.CustomCall(
        c, b"add_position_in_tuple", [xla_client.ops.Constant(c, np.int64(X.size)), x], result
    )
    np.testing.assert_array_equal(jax.jit(prim.bind)(X)[0], X + POSITIONS[BY_ROWS])


def from_jaxlib(module):
    return resolve.lookup(View(), f"jaxlib.{module}", "custom_call")


def by_position(types, operands, **layouts):
    return from_jaxlib("hlo_helpers")(b"add_position", types, operands, **layouts)


def with_out_types(types, operands, **layouts):
    return [
        from_jaxlib("mhlo_helpers")("add_position", out_types=types, operands=operands, **layouts)
    ]


def with_result_types(types, operands, **layouts):
    if not versions.at_least("0.4.15"):
        pytest.skip("mlir.custom_call came later")
    return mlir.custom_call(
        "add_position", result_types=types, operands=operands, **layouts
    ).results


@pytest.mark.parametrize("call", [by_position, with_out_types, with_result_types])
def test_lowering_helpers(call):
    def rule(ctx, x):
        types = [hlo_helpers.shape_dtype_to_ir_type(X.shape, X.dtype)]
        operands = [hlo_helpers.hlo_const(np.array(X.size, np.int64)), x]
        return call(types, operands, operand_layouts=[(), BY_COLUMNS], result_layouts=[BY_COLUMNS])

    prim = primitive(MATRIX)
    mlir.register_lowering(prim, rule, platform="cpu")
    np.testing.assert_array_equal(jax.jit(prim.bind)(X)[0], X + POSITIONS[BY_COLUMNS])

"""What recorded answers cannot show: errors, and the code that a rule compiles to."""

import jax
import numpy as np
import pytest

from jaxcompat._jax import core
from jaxcompat._jax.jaxlib import HAS_REAL_BUILDER, Shape
from jaxcompat._legacy.xla import computation, traced_rules, translations
from jaxcompat._legacy.xla.builder import XlaBuilder, ops, parameter

X = np.arange(3, dtype="float32")
rebuilt_only = pytest.mark.skipif(HAS_REAL_BUILDER, reason="jaxlib's own builder is in use")


def jitted(rule):
    prim = core.Primitive("example")
    prim.def_abstract_eval(lambda x: x)
    translations.register_translation(prim, rule)
    return jax.jit(prim.bind)


def vector_in(builder, size=3):
    return parameter(builder, 0, Shape.array_shape(X.dtype, (size,)))


def test_a_result_that_contradicts_the_abstract_evaluation_is_refused():
    with pytest.raises(TypeError, match="translation rule of 'example' must be"):
        jitted(lambda ctx, avals_in, avals_out, x: [ops.Broadcast(x, [2])])(X)


def test_a_context_first_rule_must_return_a_list():
    with pytest.raises(TypeError, match="must return a list"):
        jitted(lambda ctx, avals_in, avals_out, x: x)(X)


def test_a_table_has_no_rule_for_a_primitive_without_a_lowering():
    assert core.Primitive("bare") not in translations.translations
    assert jax.lax.sin_p in translations.translations


def test_tokens_pass_through_a_rule():
    prim = core.Primitive("after")
    prim.multiple_results = True
    prim.def_abstract_eval(lambda x, token: [x, token])
    translations.translations[prim] = lambda c, x, token: ops.Tuple(
        c, [ops.Neg(x), ops.AfterAll(c, [token, ops.CreateToken(c)])]
    )
    result = jax.jit(lambda x: prim.bind(x, jax.lax.create_token())[0])(X)
    np.testing.assert_array_equal(result, -X)


def test_a_primitive_as_the_reducer():
    scalar = core.ShapedArray((), X.dtype)
    largest = traced_rules.primitive_subcomputation(jax.lax.max_p, scalar, scalar)

    def rule(ctx, avals_in, avals_out, x):
        start = ops.Constant(ctx.builder, np.float32(-1))
        return [ops.Sub(x, ops.Reduce(ctx.builder, [x], [start], largest, [0]))]

    np.testing.assert_array_equal(jitted(rule)(X), X - 2)


def test_a_built_computation_can_be_printed_and_compiled_by_hand():
    c = XlaBuilder("negate")
    built = c.build(ops.Neg(vector_in(c)))
    assert "negate(" in built.as_hlo_text()
    executable = computation.backend_compile(jax.devices()[0].client, built, None)
    np.testing.assert_array_equal(
        computation.execute_with_python_values(executable, [X], None), [-X]
    )


@rebuilt_only
def test_an_operation_that_is_not_covered_names_the_way_out():
    with pytest.raises(AttributeError, match=r"ops\.AllReduce.*lower_fun"):
        _ = ops.AllReduce


@rebuilt_only
def test_operands_must_be_operations_of_one_builder():
    x, foreign = vector_in(XlaBuilder("one")), vector_in(XlaBuilder("other"))
    with pytest.raises(ValueError, match="cannot be used in the builder 'one'"):
        ops.Add(x, foreign)
    with pytest.raises(TypeError, match=r"ops\.Constant"):
        ops.Add(x, X)


@rebuilt_only
def test_ranks_are_never_broadcast_by_guessing():
    x = vector_in(XlaBuilder("ranks"))
    with pytest.raises(TypeError, match="broadcast_dimensions"):
        ops.Add(ops.Broadcast(x, [3]), x)


@rebuilt_only
def test_a_computation_checks_its_arguments():
    inner, outer = XlaBuilder("inner"), XlaBuilder("outer")
    with pytest.raises(TypeError, match="arguments of 'inner'"):
        ops.Call(outer, inner.build(vector_in(inner)), [vector_in(outer, size=4)])


@rebuilt_only
def test_lists_changed_after_an_operation_do_not_change_it():
    def rule(ctx, avals_in, avals_out, x):
        axes = [0]
        reversed_x = ops.Rev(x, axes)
        axes.clear()
        return [reversed_x]

    np.testing.assert_array_equal(jitted(rule)(X), X[::-1])

import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged

HEAD = "import jax\nfrom jax.core import ShapedArray as Aval\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Aval(s, d, named_shape=x.named_shape, weak_type=w)", "Aval(s, d, weak_type=w)"),
        ("Aval(s, d, False, {})", "Aval(s, d, False)"),
        ("jax.ShapeDtypeStruct(s, d, None)", "jax.ShapeDtypeStruct(s, d)"),
    ],
)
def test_an_empty_named_shape_is_dropped(before, after):
    assert_migrates(f"{HEAD}{before}\n", f"{HEAD}{after}\n", as_of="0.4.13")


@pytest.mark.parametrize(
    ("name", "use", "phrase"),
    [
        ("jax.ShapeDtypeStruct", "{}(s, d, {{'origin': 1}})", "`named_shape` was removed"),
        ("jax.ShapeDtypeStruct", "{}(s, d, {{}}, sharding)", "`sharding` must be named"),
        ("jax.ShapeDtypeStruct", "{}([None, 3], d)", "cannot hold `None`"),
        ("Aval", "{}(s, d, vma=axes)", "manual_axis_type"),
        ("Aval", "class Unit({}): ...", "gives a plain `ShapedArray`"),
        ("jax.core.Tracer", "class Dual({}): ...", "needs the tracer's aval"),
    ],
)
def test_other_old_forms_need_the_old_class(name, use, phrase):
    source = f"{HEAD}{use.format(name)}\n"
    after = f"{HEAD}from jaxcompat import methods\n{use.format(f'methods.old({name})')}\n"
    assert_migrates(source, after, as_of="0.4.13")
    assert_reported(source, "changed-class", phrase, as_of="0.4.13", no_shim=True)


@pytest.mark.parametrize(
    "source",
    [
        "jax.ShapeDtypeStruct(s, d, sharding=sharding)",
        "jax.ShapeDtypeStruct(*parts, **options)",
        "isinstance(x, jax.core.Tracer)",
        "other.ShapeDtypeStruct(s, d, named_shape={})",
        "if jax.__version_info__ < (0, 4, 30):\n    Aval(s, d, named_shape={})",
    ],
)
def test_working_forms_are_left_alone(source):
    assert_unchanged(f"{HEAD}{source}\n", as_of="0.4.13")


def test_a_subclass_counts_only_in_old_code():
    assert_unchanged(f"{HEAD}class Dual(jax.core.Tracer): ...\n")


@pytest.mark.parametrize("register", ["@f.register(jax.Array)", "@f.register"])
def test_what_is_registered_for_arrays_is_registered_for_tracers(register):
    source = (
        "import functools, jax\n@functools.singledispatch\ndef f(x): ...\n"
        f"{{}}{register}\ndef _(x: jax.Array): ...\n"
    )
    after = source.format("@f.register(jax.core.Tracer)\n")
    assert_migrates(source.format(""), after, as_of="0.6.2")
    assert_unchanged(source.format(""), as_of="0.9.0")

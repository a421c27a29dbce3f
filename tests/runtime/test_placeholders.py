"""A placeholder allows what a library does on import, and never gives an answer."""

import abc
import dataclasses
import functools
import pickle
import typing

import pytest

from jaxcompat._catalog import lost_names
from jaxcompat._catalog.lost_names import Nature
from jaxcompat._catalog.model import PLACEHOLDER, Backport, Removed
from jaxcompat._runtime.placeholders import UnavailableError, placeholder


@pytest.fixture
def lost(monkeypatch):
    def make(name, kind, *members):
        monkeypatch.setattr(lost_names, "nature_of", lambda path: Nature(kind, members))
        entry = Removed(f"jax.old.{name}", "0.4.0", fidelity=PLACEHOLDER, difference="It is gone")
        return placeholder(entry.path, entry)

    return make


def assert_refused(*uses):
    for use in uses:
        with pytest.raises(UnavailableError, match=r"only a placeholder for `jax\.old\."):
            use()


def test_a_class_can_be_derived_from_with_any_metaclass(lost):
    base = lost("Base", "class", "shape", "name", "bind")

    class Meta(abc.ABCMeta):
        pass

    class Mine(base[int], typing.Generic[typing.AnyStr], metaclass=Meta):
        def __init__(self):
            super().__init__("mine", flag=True)
            self.name = "mine"

        def own(self):
            return self.name

    mine = Mine()
    assert (mine.own(), isinstance(mine, base), isinstance(1, base)) == ("mine", True, False)
    assert len({mine, Mine()}) == 2
    assert_refused(lambda: mine.shape, lambda: mine.inherited, mine, base.bind, lambda: [*mine])


def test_an_instance_can_be_made_and_not_used(lost):
    cls = lost("Spec", "class")
    spec = cls(1)

    def enter():
        with spec:
            pass

    assert_refused(lambda: spec.size, lambda: spec[0], enter)
    assert_refused(lambda: spec == cls(1), lambda: spec == 1, lambda: cls(1) in {spec})


@pytest.mark.parametrize("kind", ["class", "type", "function", "value"])
def test_each_kind_can_be_in_annotations(lost, kind):
    held = lost("Held", kind)

    @dataclasses.dataclass
    class Record:
        first: held | None
        second: typing.Optional[held]  # noqa: UP045
        third: int | list[held] | held = 0

    assert typing.get_args(typing.get_type_hints(Record)["second"]) == (held, type(None))


def test_aliases_and_variables_can_be_parameters(lost):
    alias, variable = lost("Alias", "type"), lost("T", "typevar")

    class Mine(typing.Generic[variable]):
        field: alias[variable]

    assert Mine.__parameters__ == (variable,)
    assert_refused(lambda: isinstance(1, alias))


def test_a_lost_error_can_be_caught(lost):
    with pytest.raises(KeyError):
        try:
            raise KeyError
        except lost("OldError", "class"):
            pass


def test_a_value_answers_nothing(lost):
    table = lost("table", "value")
    assert_refused(
        lambda: table["key"],
        lambda: table.get("key"),
        lambda: "key" in table,
        lambda: table == 3,
        lambda: table != "text",
        lambda: table < 3,
        lambda: bool(table),
        lambda: len(table),
        lambda: isinstance(1, table),
    )


def test_decorating_is_put_off_until_the_call(lost):
    names = {
        "transform": lost("transform", "function"),
        "configured": lost("configured", "factory"),
    }
    names |= {"Wrapper": lost("Wrapper", "class"), "partial": functools.partial}
    decorators = ["transform", "partial(transform, axis=0)", "configured(axis=0)", "Wrapper"]
    for decorator in decorators:
        module = {"__name__": "library", **names}
        exec(f"@{decorator}\ndef f(x): return x\n@f.defjvp\ndef rule(x): return x", module)
        assert module["rule"](1) == 1
        assert_refused(functools.partial(module["f"], 1))


def test_a_call_for_its_effect_is_not_passed_over(lost):
    register = lost("register", "function")
    assert_refused(
        register,
        lambda: register(assert_refused),
        lambda: register(lambda: 0),
        lambda: register(float),
        lambda: register(dataclasses.Field),
    )


def test_a_primitive_takes_rules_and_cannot_be_bound(lost):
    mine = type("Mine", (lost("OldPrimitive", "class"),), {})("mine")
    for primitive in (lost("only_here_p", "primitive"), mine):
        primitive.def_impl(abs)
        assert_refused(functools.partial(primitive.bind, 1))


def test_a_class_that_is_yet_to_come_cannot_be_made():
    entry = Backport("jax.Coming", "0.99.0", fidelity=PLACEHOLDER, difference="It is new.")
    coming = placeholder(entry.path, entry)
    assert not isinstance(1, coming)
    with pytest.raises(UnavailableError, match=r"needs JAX 0\.99\.0"):
        coming()


def test_they_are_pickled_by_name():
    from jaxcompat.interpreters.masking import Poly, parse_spec

    assert pickle.loads(pickle.dumps((Poly, parse_spec))) == (Poly, parse_spec)

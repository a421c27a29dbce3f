"""The unit: a value without content, which old jaxprs used to fill unneeded slots."""

from __future__ import annotations

from typing import Any

from jax import tree_util

from jaxcompat._jax import core
from jaxcompat._legacy.tracing.jaxprs import new_var


class AbstractUnit(core.AbstractValue):
    def at_least_vspace(self) -> AbstractUnit:
        return self

    to_tangent_aval = at_least_vspace

    def join(self, other: Any) -> AbstractUnit:
        return self

    def str_short(self, *args: Any, **kwargs: Any) -> str:
        return "*"


class Unit:
    def __repr__(self) -> str:
        return "*"


class UnitVar(core.Var):
    def __init__(self) -> None:
        self.count, self.suffix, self.aval = -1, "", abstract_unit

    def __repr__(self) -> str:
        return "*"


class Bot(core.AbstractValue):
    """The bottom of the old lattice of abstract values."""


if not core.IS_STACKLESS:
    core.raise_to_shaped_mappings[AbstractUnit] = lambda aval, weak_type: aval

abstract_unit = AbstractUnit()
unit = Unit()
unitvar = UnitVar()
dropvar = core.DropVar(abstract_unit)
bot = Bot()

# As an empty pytree, the unit passes through every transformation without JAX's help.
tree_util.register_pytree_node(Unit, lambda _: ((), None), lambda *_: unit)
core.pytype_aval_mappings[Unit] = lambda _: abstract_unit


def unit_binder() -> Any:
    return new_var(abstract_unit)


def unit_literal() -> Any:
    return core.Literal(unit, abstract_unit)

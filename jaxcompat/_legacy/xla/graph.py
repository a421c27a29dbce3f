"""`XlaBuilder` for a jaxlib that has none.

A builder records operations and their shapes. Lowering a computation replays them as `lax` calls,
with 64-bit types enabled, because XLA never narrowed a dtype. The code that builds the graph runs
under the program's own settings.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import jax

from jaxcompat._jax import config, jaxlib
from jaxcompat._legacy.xla.shapes import aval_of, shape_of


class XlaOp:
    """Stands for an operation. `compute` gives its array or tuple from the values of `operands`."""

    def __init__(
        self,
        builder: XlaBuilder,
        shape: Any,
        compute: Callable[..., Any] | None,
        operands: Sequence[XlaOp] = (),
    ) -> None:
        for operand in operands:
            builder.get_shape(operand)
        self.builder, self.compute, self.operands = builder, compute, tuple(operands)
        self.shape = shape.with_major_to_minor_layout_if_absent()
        self.is_constant: bool = compute is not None and all(op.is_constant for op in operands)
        builder.operations.append(self)

    def __repr__(self) -> str:
        return f"<XlaOp {self.shape} of {self.builder.name()!r}>"


def builder_of(op: object) -> XlaBuilder:
    if not isinstance(op, XlaOp):
        raise TypeError(
            f"A builder operation takes XlaOp operands, and got a {type(op).__name__}. "
            "Wrap a value with `ops.Constant`."
        )
    return op.builder


def record(
    compute: Callable[..., Any], *operands: XlaOp, builder: XlaBuilder | None = None
) -> XlaOp:
    """Add an operation on arrays, whose shape JAX can infer from `compute`."""
    builder = builder or builder_of(operands[0])
    avals = [aval_of(builder.get_shape(operand)) for operand in operands]
    with config.enable_x64(True):
        shape = shape_of(jax.eval_shape(lambda *values: compute(*values), *avals))
    return XlaOp(builder, shape, compute, operands)


class XlaBuilder:
    def __init__(self, name: str) -> None:
        self._name = name
        self.operations: list[XlaOp] = []
        self.parameters: dict[int, XlaOp] = {}

    def name(self) -> str:
        return self._name

    def get_shape(self, op: XlaOp) -> Any:
        if builder_of(op) is not self:
            raise ValueError(f"{op} cannot be used in the builder {self._name!r}.")
        return op.shape

    def is_constant(self, op: XlaOp) -> bool:
        self.get_shape(op)
        return op.is_constant

    def build(self, root: XlaOp | None = None) -> Computation:
        if not self.operations:
            raise ValueError(f"The builder {self._name!r} has no operations.")
        root = self.operations[-1] if root is None else root
        self.get_shape(root)
        numbers = sorted(self.parameters)
        if numbers != list(range(len(numbers))):
            raise ValueError(f"Parameters must be numbered from 0 without gaps, not {numbers}.")
        parameters = [self.parameters[number] for number in numbers]
        return Computation(self._name, parameters, list(self.operations), root)

    def get_program_shape(self, root: XlaOp | None = None) -> Any:
        return self.build(root).program_shape()

    GetShape = get_shape
    Build = build

    def _ignore_hint(self, *hint: object) -> None:
        """Metadata, placement and buffer reuse do not change a computation's values."""

    set_op_metadata = clear_op_metadata = _ignore_hint
    set_frontend_attributes = clear_frontend_attributes = _ignore_hint
    set_sharding = clear_sharding = setup_alias = _ignore_hint


class Computation:
    """What a builder builds. It becomes one of jaxlib's `XlaComputation`s when asked for HLO."""

    def __init__(
        self, name: str, parameters: list[XlaOp], operations: list[XlaOp], root: XlaOp
    ) -> None:
        self._name, self._parameters, self._operations, self._root = (
            name,
            parameters,
            operations,
            root,
        )

    def name(self) -> str:
        return self._name

    def program_shape(self) -> Any:
        return jaxlib.ProgramShape([op.shape for op in self._parameters], self._root.shape)

    def replay(self, *arguments: Any) -> Any:
        """Run every operation, since one that the root does not need may have a side effect."""
        values = dict(zip(self._parameters, arguments, strict=True))
        for op in self._operations:
            if op.compute is not None:
                values[op] = op.compute(*(values[operand] for operand in op.operands))
        return values[self._root]

    @cached_property
    def as_jaxlib_computation(self) -> Any:
        avals = [aval_of(op.shape) for op in self._parameters]

        def replay(*arguments: Any) -> Any:
            return self.replay(*arguments)

        replay.__name__ = self._name
        with config.enable_x64(True):
            return jax.jit(replay, keep_unused=True).lower(*avals).compiler_ir("hlo")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(jaxlib.XlaComputation, name):
            raise AttributeError(f"'XlaComputation' object has no attribute {name!r}")
        return getattr(self.as_jaxlib_computation, name)

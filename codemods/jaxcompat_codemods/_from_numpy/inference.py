"""Works out the kinds of every value in the flow graph.

A parameter is what the calls in sight pass. If there are none, or the function is part of a
library's interface, its annotation, default and uses decide too.
"""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce

from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.tree import FUNCTIONS, last_name
from jaxcompat_codemods._from_numpy import kinds, signatures
from jaxcompat_codemods._from_numpy.callees import Role, arguments, receiver, updated_array
from jaxcompat_codemods._from_numpy.flow import Flow
from jaxcompat_codemods._from_numpy.graph import FIELD, RETURN, Element, Node, Slot
from jaxcompat_codemods._from_numpy.kinds import NOTHING, UNKNOWN, Kind, Kinds, only
from jaxcompat_codemods._from_numpy.signatures import Result

_BY_NAME = {
    name: kind
    for kind, names in {
        Kind.NUMBER: "all any bool complex float int isinstance len",
        Kind.TEXT: "bytes format repr str",
        Kind.LIST: "List Sequence list range sorted",
        Kind.TUPLE: "Tuple tuple",
        Kind.MAPPING: "Counter Dict Mapping OrderedDict Set defaultdict dict frozenset set",
        Kind.ARRAY: "NDArray ndarray",
        Kind.RANDOM: "Generator RandomState default_rng",
        Kind.READER: "open",
        Kind.FOREIGN: "Decimal Fraction",
    }.items()
    for name in names.split()
}
"""What calling the name gives, or what it says as an annotation."""
_BY_SYNTAX = {
    ast.JoinedStr: Kind.TEXT,
    ast.Lambda: Kind.FUNCTION,
    ast.FunctionDef: Kind.FUNCTION,
    ast.ClassDef: Kind.FUNCTION,
    **dict.fromkeys((ast.Dict, ast.DictComp, ast.Set, ast.SetComp), Kind.MAPPING),
}
_PLAIN_DTYPE = re.compile(r"bool|(int|float)(32|64)?|complex(64|128)?|[fi][48]")


class Inference:
    def __init__(self, flow: Flow) -> None:
        self._flow, self._codebase = flow, flow.codebase
        self._kinds: dict[Node, Kinds] = {}
        self._readers: dict[Node, set[Node]] = defaultdict(set)
        self._current: Node | None = None
        nodes = [
            n for n in flow.codebase.tree.parents if isinstance(n, (ast.expr, ast.arg, *FUNCTIONS))
        ]
        self._settle([*nodes, *flow.codebase.tree.all(ast.ClassDef), *flow.shared])
        # Whatever nothing flowed into comes from outside.
        empty = [node for node in nodes if node not in self._kinds and self._is_open(node)]
        self._kinds |= dict.fromkeys(empty, UNKNOWN)
        self._settle([reader for node in empty for reader in self._readers[node]])

    def of(self, node: Node) -> Kinds:
        return self._kinds.get(node, UNKNOWN)

    def is_plain_dtype(self, node: ast.expr) -> bool:
        """Whether JAX has this dtype too. One that is passed in is taken to be numeric."""
        if isinstance(node, ast.Constant):
            return node.value is None or bool(_PLAIN_DTYPE.fullmatch(str(node.value)))
        if path := self._codebase.resolve(node):
            return last_part(path) in signatures.DTYPES
        if isinstance(node, ast.Name) and not self._codebase.reaching(node):
            return bool(_PLAIN_DTYPE.fullmatch(node.id))
        if (value := self._codebase.only_value(node)) is not node:
            is_alias = bool(self._codebase.reaching(value))
            return not is_alias and self.is_plain_dtype(value)  # type: ignore[arg-type]
        return isinstance(node, ast.Name | ast.Attribute)

    def _is_open(self, node: Node) -> bool:
        is_read = isinstance(node, ast.Name) and not self._flow.shared.get(node)
        return is_read or isinstance(node, ast.arg | ast.Call | ast.Attribute)

    def _settle(self, nodes: list[Node]) -> None:
        """Kinds only grow, so each node is looked at again a bounded number of times."""
        pending = dict.fromkeys(nodes)
        while pending:
            batch, pending = pending, {}
            for node in batch:
                self._current = node
                before = self._kinds.get(node, NOTHING)
                if not (now := self._infer(node)) <= before:
                    self._kinds[node] = before | now
                    pending.update(dict.fromkeys(self._readers[node]))

    def _read(self, node: Node) -> Kinds:
        assert self._current is not None
        self._readers[node].add(self._current)
        return self._kinds.get(node, NOTHING)

    def _union(self, nodes: Iterable[Node]) -> Kinds:
        return NOTHING.union(*map(self._read, nodes))

    def _combined(self, nodes: Iterable[Node], start: Kind) -> Kinds:
        return reduce(kinds.combined, map(self._read, nodes), only(start))

    def _infer(self, node: Node) -> Kinds:
        sources = self._flow.shared.get(node, ())
        if kind := _BY_SYNTAX.get(type(node)):
            return only(kind)
        match node:
            case ast.Constant(str() | bytes()):
                return only(Kind.TEXT)
            case ast.Constant(value):
                return only(Kind.NONE if value is None or value is ... else Kind.NUMBER)
            case ast.List() | ast.ListComp() | ast.Tuple():
                held = self._union(sources) & (kinds.NOT_NUMERIC | {Kind.NONE})
                container = Kind.TUPLE if isinstance(node, ast.Tuple) else Kind.LIST
                label = Kind.FOREIGN if held - kinds.OBJECTS - {Kind.NONE} else Kind.MIXED
                return only(container, *[label] * bool(held))
            case ast.GeneratorExp() | ast.Yield() | ast.YieldFrom() | ast.alias():
                return UNKNOWN
            case ast.UnaryOp(ast.Not()) | ast.Compare(_, [ast.Is() | ast.IsNot() | ast.In()]):
                return only(Kind.NUMBER)
            case ast.BinOp(left, ast.MatMult(), right):
                return only(Kind.ARRAY) | (self._union([left, right]) & {Kind.FOREIGN})
            case ast.BinOp(left, _, right) | ast.Compare(left, _, [right, *_]):
                return kinds.combined(self._read(left), self._read(right))
            case ast.UnaryOp(_, operand):
                return self._read(operand)
            case ast.Name() | ast.Attribute() if path := self._codebase.resolve(node):
                if (name := last_part(path)) not in signatures.CONSTANTS:
                    return UNKNOWN
                return only(Kind.NONE if name == "newaxis" else Kind.NUMBER)
            case ast.Subscript(ast.Attribute(_, "shape"), index):
                return only(Kind.TUPLE if isinstance(index, ast.Slice) else Kind.NUMBER)
            case Element(ast.Attribute(_, "shape") | ast.Call(ast.Name("range"))):
                return only(Kind.NUMBER)
            case Element(ast.Call() as call) if self._gives_arrays(call):
                return only(Kind.ARRAY) | (self._read(call) & {Kind.FOREIGN})
            case Element(ast.List(items) | ast.Tuple(items)) if items:
                return self._union(items)
            case Element(source):
                return kinds.indexed(self._read(source), 1)
            case ast.Attribute() if self._codebase.reaching(node):
                pass  # A module's variable.
            case ast.Subscript(base, index) if not self._is_assigned(node):
                return self._subscript(base, index)
            case ast.Attribute(base, name) if not self._is_assigned(node):
                return self._attribute(base, name) | self._augmented(node)
            case ast.Call():
                return self._call(node)
            case ast.arg():
                return self._parameter(node)
        return self._union(sources) | self._augmented(node)

    def _gives_arrays(self, call: ast.Call) -> bool:
        callee = self._flow.callees[call]
        is_several = callee.signature and callee.signature.result is Result.SEVERAL
        return bool(is_several) or (callee.is_array_library and callee.name == "linalg.eig")

    def _is_assigned(self, node: ast.Subscript | ast.Attribute) -> bool:
        is_augmented = isinstance(self._codebase.tree.parents[node], ast.AugAssign)
        return isinstance(node.ctx, ast.Store) and not is_augmented

    def _augmented(self, node: Node) -> Kinds:
        operands = self._flow.inputs.get(node)
        return kinds.combined(self._read(node), self._read(operands[0])) if operands else NOTHING

    def _subscript(self, base: ast.expr, index: ast.expr) -> Kinds:
        parts = index.elts if isinstance(index, ast.Tuple) else [index]
        chosen = [self._read(part) for part in parts if not isinstance(part, ast.Slice)]
        if not all(chosen):
            return NOTHING
        is_basic = all(each <= kinds.SCALARS for each in chosen)
        return kinds.indexed(self._read(base), len(chosen) if is_basic else None)

    def _attribute(self, base: ast.expr, name: str) -> Kinds:
        if self._flow.is_layout(name):
            return only({"shape": Kind.TUPLE, "dtype": Kind.UNKNOWN}.get(name, Kind.NUMBER))
        owner = self._read(base)
        if name in signatures.VIEW_ATTRIBUTES and not self._flow.is_field(name):
            return owner
        return self._read(Slot(name, FIELD)) | (owner & {Kind.FOREIGN, Kind.READER})

    def _parameter(self, parameter: ast.arg) -> Kinds:
        if parameter in self._flow.receivers:
            return only(Kind.INSTANCE)
        listed = self._codebase.tree.parents[parameter]
        assert isinstance(listed, ast.arguments)
        if parameter in (listed.vararg, listed.kwarg):
            return only(Kind.TUPLE if parameter is listed.vararg else Kind.MAPPING)
        sources = self._flow.shared[parameter]
        given = self._union(sources)
        is_called = any(self._flow.shared.get(slot) for slot in sources if isinstance(slot, Slot))
        if is_called and not self._codebase.is_public(self._codebase.tree.parents[listed]):
            return given
        annotation = parameter.annotation
        generic = annotation.value if isinstance(annotation, ast.Subscript) else annotation
        declared = _BY_NAME.get(last_name(generic)) if generic else None
        has_plain_default = any(
            isinstance(default, ast.Constant) and default.value is not None for default in sources
        )
        return given if has_plain_default else given | {declared or self._shown_by_use(parameter)}

    def _shown_by_use(self, parameter: ast.arg) -> Kind:
        tree = self._codebase.tree
        for read in self._flow.sharers.get(parameter, ()):
            match tree.parents[read]:  # type: ignore[index]
                case ast.Attribute(_, "shape" | "ndim" | "T" | "dtype" | "astype" | "reshape"):
                    return Kind.ARRAY
                case ast.Subscript(base, ast.Tuple(parts)) if base is read:
                    if any(isinstance(part, ast.Slice) for part in parts):
                        return Kind.ARRAY
                case ast.Subscript(base, ast.Slice()) as part if base is read:
                    if self._is_in_arithmetic(part):
                        return Kind.ARRAY
                case ast.Call(ast.Name("range")):
                    return Kind.NUMBER
        return Kind.UNKNOWN

    def _is_in_arithmetic(self, node: ast.AST) -> bool:
        """Whether it meets an operator that lists and strings lack."""
        while isinstance(node := self._codebase.tree.parents[node], ast.BinOp):
            if not isinstance(node.op, ast.Add | ast.Mult | ast.Mod):
                return True
        return False

    def _call(self, call: ast.Call) -> Kinds:
        callee = self._flow.callees[call]
        named = _BY_NAME.get(last_part(callee.name))
        match callee.role:
            case Role.NUMPY | Role.JAX_NUMPY:
                foreign = self._union(arguments(call)) & {Kind.FOREIGN}
                return foreign | self._library_call(call, callee.name)
            case Role.LOCAL if isinstance(callee.definitions[0], ast.ClassDef):
                return only(Kind.INSTANCE)
            case Role.LOCAL | Role.CALLBACK:
                return self._union(self._flow.shared[call])
            case Role.METHOD:
                return self._method_call(call, callee.name)
            case Role.BUILTIN if callee.name in ("abs", "round", "min", "max", "pow") and call.args:
                is_over_elements = callee.name in ("min", "max") and len(call.args) == 1
                return UNKNOWN if is_over_elements else self._combined(call.args, Kind.NUMBER)
            case Role.BUILTIN | Role.STANDARD if named:
                return only(named)
            case Role.BUILTIN if callee.name in ("map", "zip", "enumerate", "reversed"):
                return UNKNOWN | (self._union(call.args) & {Kind.FOREIGN})
            case Role.READER if callee.name.startswith(("math.", "cmath.", "time.")):
                return only(Kind.NUMBER)
            case Role.READER if callee.name.startswith(("matplotlib.", "pylab.", "logging.")):
                return only(Kind.READER)
        return only(Kind.FOREIGN) if callee.role is Role.THIRD_PARTY else UNKNOWN

    def _library_call(self, call: ast.Call, name: str) -> Kinds:
        signature = signatures.SIGNATURES.get(name)
        bound = signature.bind(call) if signature else None
        given = dict(bound or [(keyword.arg or "", keyword.value) for keyword in call.keywords])
        first, _, last = name.partition(".")
        if first in signatures.NOT_PLAIN_ARRAYS or (
            "dtype" in given and not self.is_plain_dtype(given["dtype"])
        ):
            return only(Kind.FOREIGN)
        if signature is None or bound is None:
            if first == "random":
                return only(_BY_NAME.get(last) or kinds.drawn(bool(arguments(call))))
            return only(Kind.ARRAY) if first == "loadtxt" else UNKNOWN
        operands = [value for parameter, value in bound if parameter in signatures.OPERANDS]
        text = only(Kind.FOREIGN) if self._union(operands) & kinds.NOT_NUMERIC else NOTHING
        match signature.result:
            case Result.ELEMENTWISE if name == "where" and len(operands) == 1:
                return only(Kind.TUPLE)
            case Result.ELEMENTWISE:
                return text | self._combined(operands, Kind.SCALAR)
            case Result.REDUCED if not {"axis", "keepdims"} & set(given):
                return text | {Kind.SCALAR}
            case Result.SHAPED if isinstance(shape := given.get("shape"), ast.Tuple | ast.List):
                is_starred = any(isinstance(size, ast.Starred) for size in shape.elts)
                return text | {Kind.ARRAY if is_starred else kinds.of_rank(len(shape.elts))}
            case Result.SHAPED if "shape" in given:
                sizes = self._read(given["shape"])
                return text | {Kind.VECTOR if k in kinds.SCALARS else Kind.ARRAY for k in sizes}
            case Result.ARRAY | Result.VIEW if rank := self._visible_rank(name, operands):
                return text | {rank}
        simple = {
            Result.VECTOR: Kind.VECTOR,
            Result.MATRIX: Kind.MATRIX,
            Result.SEVERAL: Kind.TUPLE,
        }
        if signature.result is Result.LAYOUT:
            return only(Kind.TUPLE if name == "shape" else Kind.NUMBER)
        return text | {simple.get(signature.result, Kind.ARRAY)}

    def _visible_rank(self, name: str, operands: list[ast.expr]) -> Kind | None:
        """The rank of an array that is written out in numbers, or spaced between two."""
        if name.endswith("space"):
            return Kind.VECTOR if all(map(_is_number, operands)) else None
        rank, row = 0, operands[0] if name in ("array", "asarray") and operands else None
        while isinstance(row, ast.List | ast.Tuple) and row.elts:
            rank, row = rank + 1, row.elts[0]
        return kinds.of_rank(rank) if _is_number(row) else None

    def _method_call(self, call: ast.Call, name: str) -> Kinds:
        if array := updated_array(call):
            return self._read(array)
        owner = self._read(receiver(call))
        results = self._read(Slot(name, RETURN)) if name in self._flow.methods else NOTHING
        if name == "astype" and not all(map(self.is_plain_dtype, call.args[:1])):
            return only(Kind.FOREIGN)
        known = owner - {Kind.INSTANCE, Kind.NONE}
        return results | {kinds.of_method(kind, name, bool(arguments(call))) for kind in known}


def _is_number(node: ast.AST | None) -> bool:
    constant = node.operand if isinstance(node, ast.UnaryOp) else node
    return isinstance(constant, ast.Constant) and isinstance(constant.value, int | float | complex)

"""What one source file binds at its top level, found without running it."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from importlib.util import resolve_name

from tools.census import signatures

Function = ast.FunctionDef | ast.AsyncFunctionDef

_LONGEST_NAME = 80


@dataclass(frozen=True)
class Binding:
    """`origin` is where the object was defined, or for an `alias` the path that it stands for."""

    kind: str
    origin: str
    signature: str = ""
    deprecated: bool = False
    exported: bool = True
    """False for an import or a loop variable that the module only has for its own use."""
    bases: tuple[str, ...] = ()
    members: dict[str, str] = field(default_factory=dict)
    making: str = ""


@dataclass
class Module:
    name: str
    package: str
    names: dict[str, Binding] = field(default_factory=dict)
    deprecation_table: dict[str, Binding] = field(default_factory=dict)
    """What the module's `__getattr__` serves, even after the name itself is deleted."""
    stars: list[str] = field(default_factory=list)
    all: list[str] | None = None
    deprecated: bool = False
    flags: dict[str, str] = field(default_factory=dict)
    array_members: set[str] = field(default_factory=set)

    def read(self, body: Iterable[ast.stmt]) -> None:
        for statement in body:
            match statement:
                case ast.FunctionDef() | ast.AsyncFunctionDef():
                    self._define_function(statement)
                case ast.ClassDef():
                    self._define_class(statement)
                case ast.Import():
                    self._import(statement)
                case ast.ImportFrom():
                    self._import_from(statement)
                case ast.Assign(targets, value):
                    for target in targets:
                        self._assign(target, value)
                case ast.AnnAssign(target, _, ast.expr() as value):
                    self._assign(target, value)
                case ast.Delete(targets):
                    for target in targets:
                        self.names.pop(_dotted(target), None)
                case ast.If(test, _, orelse) if _dotted(test).endswith("TYPE_CHECKING"):
                    self.read(orelse)
                case ast.If(ast.UnaryOp(ast.Not(), test), then) if "TYPE_CHECKING" in _dotted(test):
                    self.read(then)
                case ast.If(_, then, orelse):
                    self.read([*orelse, *then])
                case ast.Try(attempt, handlers, orelse, last):
                    fallbacks = [each for handler in handlers for each in handler.body]
                    self.read([*fallbacks, *attempt, *orelse, *last])
                case ast.For(target, _, inside):
                    self._assign(target, ast.Constant(...), exported=False)
                    self.read(inside)
                case ast.With(_, inside):
                    self.read(inside)
                case ast.Expr(ast.Call() as call):
                    self.deprecated |= _warns(statement)
                    self._note_flag(call)
                    self._note_array_member(call)
                case _ if type(statement).__name__ == "TypeAlias":
                    self._assign(vars(statement)["name"], vars(statement)["value"])

    def _define_function(self, node: Function) -> None:
        self.names[node.name] = Binding(
            "function",
            f"{self.name}.{node.name}",
            signatures.of_function(node.args),
            deprecated=any(map(_warns, node.body)),
            making="factory" if _returns_a_function(node) else "",
        )
        if node.name.startswith("_set_") and "array" in node.name:
            for inner in ast.walk(node):
                self._note_array_member(inner)

    def _define_class(self, node: ast.ClassDef) -> None:
        self.names[node.name] = Binding(
            "class",
            f"{self.name}.{node.name}",
            signatures.of_class(node),
            bases=tuple(self._binding_of(base, "").origin for base in node.bases),
            members=_members(node),
            making=" ".join(_dotted(base).rpartition(".")[2] for base in node.bases),
        )

    def _import(self, node: ast.Import) -> None:
        for alias in node.names:
            target = alias.name if alias.asname else alias.name.partition(".")[0]
            self.names[alias.asname or target] = Binding("alias", target, exported=False)

    def _import_from(self, node: ast.ImportFrom) -> None:
        source = resolve_name("." * node.level + (node.module or ""), self.package)
        for alias in node.names:
            if alias.name == "*":
                self.stars.append(source)
            else:
                self.names[alias.asname or alias.name] = Binding(
                    "alias", f"{source}.{alias.name}", exported=alias.asname == alias.name
                )

    def _assign(self, target: ast.expr, value: ast.expr, *, exported: bool = True) -> None:
        if isinstance(value, ast.Call):
            self._note_flag(value)
        match target, value:
            case ast.Tuple(parts) | ast.List(parts), _:
                for part in parts:
                    self._assign(part, ast.Constant(...), exported=exported)
            case ast.Name("__all__"), ast.List(items) | ast.Tuple(items):
                self.all = _strings(items)
            case ast.Name("_deprecations"), ast.Dict():
                self._read_deprecations(value)
            case ast.Name("_array_methods" | "_array_properties"), ast.Dict(keys):
                self.array_members.update(_strings(keys))
            case ast.Name("_diff_methods" | "_nondiff_methods"), ast.List(items):
                self.array_members.update(_strings(items))
            case ast.Name(name), ast.Call(_, [ast.Name(wrapped), *_]) if wrapped == name:
                pass  # A decorator, written as an assignment.
            case ast.Name(name), _:
                self.names[name] = replace(self._binding_of(value, name), exported=exported)

    def _read_deprecations(self, table: ast.Dict) -> None:
        for key, value in zip(table.keys, table.values, strict=True):
            match key, value:
                case _, ast.Tuple([_, ast.Constant(None)]):
                    pass  # The name is gone; the table only words the AttributeError.
                case ast.Constant(str(name)), ast.Tuple([_, target]):
                    binding = self._binding_of(target, name)
                    self.deprecation_table[name] = replace(binding, deprecated=True, exported=True)

    def _binding_of(self, value: ast.expr, name: str) -> Binding:
        first, dot, rest = _dotted(value).partition(".")
        known = self.names.get(first)
        if known is None:
            return Binding("value", f"{self.name}.{name}", making=_making(value))
        return Binding("alias", f"{known.origin}.{rest}") if dot else known

    def _note_flag(self, call: ast.Call) -> None:
        function = _dotted(call.func).rpartition(".")[2]
        if not (function.startswith("DEFINE_") or function.endswith(("_state", "_flag"))):
            return
        arguments = dict(zip(("name", "default"), call.args, strict=False))
        arguments |= {keyword.arg or "": keyword.value for keyword in call.keywords}
        if "default" in arguments:
            for name in _strings([arguments.get("name")]):
                self.flags[name] = ast.unparse(arguments["default"])

    def _note_array_member(self, node: ast.AST) -> None:
        match node:
            case ast.Call(ast.Name("setattr"), [owner, ast.Constant(str(name)), _]):
                if "array" in _dotted(owner).lower():
                    self.array_members.add(name)


def read_module(name: str, source: bytes, *, is_package: bool) -> Module:
    module = Module(name, name if is_package else name.rpartition(".")[0])
    module.read(ast.parse(source, name).body)
    module.names |= module.deprecation_table
    return module


def _dotted(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(owner, name) if prefix := _dotted(owner):
            return f"{prefix}.{name}"
    return ""


def _returns_a_function(node: Function) -> bool:
    match node.body[-1]:
        case ast.Return(ast.Name(name)):
            return any(isinstance(each, Function) and each.name == name for each in node.body)
        case ast.Return(ast.Lambda()):
            return True
        case ast.Return(ast.Call(function)):
            return _dotted(function).endswith("partial")
    return False


def _making(value: ast.expr) -> str:
    """The outline of an assigned expression, as `Fact.making` describes it."""
    match value:
        case ast.Call(function, arguments, keywords):
            named = _strings([*(each.value for each in keywords if each.arg == "name"), *arguments])
            return f"{_dotted(function).rpartition('.')[2]}({''.join(named[:1])[:_LONGEST_NAME]})"
        case ast.Subscript(generic):
            return f"{_dotted(generic).rpartition('.')[2]}[]"
        case ast.BinOp(_, ast.BitOr()):
            return "Union[]"
        case ast.Dict() | ast.DictComp():
            return "dict()"
        case ast.Set() | ast.SetComp():
            return "set()"
        case ast.List() | ast.ListComp():
            return "list()"
        case ast.Constant(None | bool() as constant):
            return repr(constant)
    return _dotted(value)


def _strings(nodes: Iterable[ast.expr | None]) -> list[str]:
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def _warns(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(function) as call) if _dotted(function).endswith("warn"):
            return any(word in ast.unparse(call) for word in ("eprecat", "FutureWarning"))
    return False


def _members(node: ast.ClassDef) -> dict[str, str]:
    """Each member, with its signature if it is a method."""
    members: dict[str, str] = {}
    for statement in node.body:
        match statement:
            case ast.FunctionDef(name="__init__"):
                for inner in ast.walk(statement):
                    match inner:
                        case ast.Attribute(ast.Name("self"), name, ast.Store()):
                            members.setdefault(name, "")
            case ast.FunctionDef(name=name, args=arguments, decorator_list=decorators):
                is_property = any(_dotted(d).endswith(("property", "setter")) for d in decorators)
                members[name] = "" if is_property else signatures.of_function(arguments)
            case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                members[name] = ""
    return {name: signature for name, signature in members.items() if not name.startswith("__")}

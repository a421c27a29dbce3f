"""Turns Python's tests of the platform into markers."""

from __future__ import annotations

import ast

_VARIABLES = {
    "sys.platform": "sys_platform",
    "os.name": "os_name",
    "platform.system()": "platform_system",
    "platform.machine()": "platform_machine",
}
_SIGNS: dict[type, tuple[str, str]] = {
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.Lt: ("<", ">="),
    ast.GtE: (">=", "<"),
    ast.LtE: ("<=", ">"),
    ast.Gt: (">", "<="),
}


def marker_of(test: ast.expr, holds: bool = True) -> str | None:
    """The marker under which the test has this truth, if only the platform decides it."""
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return marker_of(operand, not holds)
        case ast.BoolOp(operator, values):
            is_all = isinstance(operator, ast.And) == holds
            parts = [marker_of(value, holds) for value in values]
            known = [f"({part})" for part in parts if part]
            if is_all or all(parts):
                return (" and " if is_all else " or ").join(known) or None
        case ast.Compare(left, [ast.In() | ast.NotIn() as sign], [ast.List(ids) | ast.Tuple(ids)]):
            either = ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()], [each]) for each in ids])
            return marker_of(either, holds == isinstance(sign, ast.In))
        case ast.Compare(ast.Constant(str(text)), [ast.In()], [subject]) | ast.Call(
            ast.Attribute(subject, "startswith"), [ast.Constant(str(text))]
        ) if variable := _VARIABLES.get(ast.unparse(subject)):
            # "darwin" has "win" in it, but does not start with it.
            text = "win32" if text == "win" and isinstance(test, ast.Call) else text
            return f"{text!r} {'in' if holds else 'not in'} {variable}"
        case ast.Compare(left, [operator], [right]) if type(operator) in _SIGNS:
            return _comparison(ast.unparse(left), _SIGNS[type(operator)][not holds], right)
    return None


def _comparison(subject: str, sign: str, other: ast.expr) -> str | None:
    match other:
        case ast.Constant(str(text)) if subject in _VARIABLES:
            return f"{_VARIABLES[subject]} {sign} {text!r}"
        case ast.Tuple([ast.Constant(int(major)), ast.Constant(int(minor))]):
            if subject == "sys.version_info[:2]":
                return f"python_version {sign} '{major}.{minor}'"
            if subject == "sys.version_info" and sign[0] in "<>":
                # A whole version is longer than the pair, so never equal to it.
                return f"python_version {'<' if '<' in sign else '>='} '{major}.{minor}'"
    return None

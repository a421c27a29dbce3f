"""How a change shows in the source of a call. An entry with no sign depends on run-time values."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Always(NamedTuple):
    """Every use of the name is affected."""

    reason: str = ""


class Passed(NamedTuple):
    """The call passes this argument, by keyword or (if one is given) at `position`."""

    name: str
    position: int | None = None


class Omitted(NamedTuple):
    """The call leaves this argument to its default."""

    name: str
    position: int | None = None


Kind = Literal["sequence", "generator", "none", "float", "int", "bool", "str"]
"""A `sequence` is a list, a tuple or a range."""


class Written(NamedTuple):
    """The call's argument is visibly of this kind."""

    name: str
    position: int | None
    kind: Kind


class Holds(NamedTuple):
    """The call's argument is a list or tuple, with an item that is visibly of this kind."""

    name: str
    position: int | None
    kind: Kind


class Spelled(NamedTuple):
    """An argument, or a value that it is made from, has a match of this regular expression.

    Whole files are searched, which is many times quicker if the pattern starts with a plain letter.
    """

    pattern: str


Sign = Always | Passed | Omitted | Written | Holds | Spelled
ALWAYS = (Always(),)
BFLOAT16 = (Spelled("bfloat16"),)
COMPLEX = (Spelled("complex"), Spelled(r"j(?<=[\d.]j)\b"))
NAN = (Spelled(r"nan\b"),)

"""What a value may be, and what operations make of that."""

from __future__ import annotations

from enum import Enum, auto
from functools import cache

from jaxcompat_codemods._from_numpy import signatures


class Kind(Enum):
    NUMBER = auto()
    SCALAR = auto()
    """NumPy's own scalar, which JAX replaces by an array of no dimensions."""
    VECTOR = auto()
    MATRIX = auto()
    ARRAY = auto()
    """Of any number of dimensions."""
    LIST = auto()
    TUPLE = auto()
    MAPPING = auto()
    TEXT = auto()
    NONE = auto()
    FUNCTION = auto()
    INSTANCE = auto()
    """Of a class in these files."""
    RANDOM = auto()
    """One of NumPy's random generators."""
    READER = auto()
    """An object whose methods only read their arguments, such as a file or a plot."""
    FOREIGN = auto()
    """Something that JAX cannot hold, such as a data frame or an array of strings."""
    MIXED = auto()
    """A list or tuple that also holds None, functions or instances."""
    UNKNOWN = auto()


Kinds = frozenset[Kind]


def only(*kinds: Kind) -> Kinds:
    return frozenset(kinds)


NOTHING = only()
UNKNOWN = only(Kind.UNKNOWN)
SCALARS = only(Kind.NUMBER, Kind.SCALAR)
PLAIN = only(Kind.NUMBER, Kind.TEXT, Kind.NONE)
IMMUTABLE = SCALARS | PLAIN
ARRAYS = only(Kind.VECTOR, Kind.MATRIX, Kind.ARRAY)
SEQUENCES = only(Kind.LIST, Kind.TUPLE)
CONTAINERS = SEQUENCES | only(Kind.MAPPING)
MAYBE_WRITABLE = ARRAYS | only(Kind.UNKNOWN, Kind.FOREIGN)
MAYBE_JAX = ARRAYS | only(Kind.UNKNOWN, Kind.SCALAR)
OBJECTS = only(Kind.FUNCTION, Kind.INSTANCE, Kind.MIXED)
NOT_NUMERIC = OBJECTS | only(Kind.TEXT, Kind.MAPPING, Kind.FOREIGN)

_BY_RANK = (Kind.SCALAR, Kind.VECTOR, Kind.MATRIX)
_BY_BREADTH = (Kind.NUMBER, *_BY_RANK, Kind.ARRAY)


def of_rank(rank: int) -> Kind:
    return _BY_RANK[rank] if 0 <= rank < len(_BY_RANK) else Kind.ARRAY


@cache
def combined(left: Kinds, right: Kinds) -> Kinds:
    """The result of an elementwise operator."""
    return frozenset(_combined(first, second) for first in left for second in right)


def _combined(first: Kind, second: Kind) -> Kind:
    pair = {first, second}
    if first is Kind.TEXT or Kind.FOREIGN in pair:
        return Kind.TEXT if first is Kind.TEXT else Kind.FOREIGN
    if pair.issubset(_BY_BREADTH):
        return max(pair, key=_BY_BREADTH.index)
    if pair & (ARRAYS | {Kind.SCALAR}):
        return Kind.ARRAY
    if containers := pair & CONTAINERS:
        return containers.pop() if len(containers) == 1 else Kind.UNKNOWN
    return Kind.UNKNOWN


def indexed(base: Kinds, integers: int | None) -> Kinds:
    """The result of an index with that many integers beside its slices; None for any other."""
    return frozenset(_indexed(kind, integers) for kind in base)


def _indexed(base: Kind, integers: int | None) -> Kind:
    if base in _BY_RANK and integers is not None:
        return of_rank(_BY_RANK.index(base) - integers)
    if base in ARRAYS or base is Kind.SCALAR:
        return Kind.ARRAY
    is_slice = integers == 0 and (base in SEQUENCES or base is Kind.MIXED)
    if is_slice or base in (Kind.TEXT, Kind.FOREIGN, Kind.READER):
        return base
    return Kind.UNKNOWN


def drawn(has_arguments: bool) -> Kind:
    """What a random sampler gives."""
    return Kind.ARRAY if has_arguments else Kind.NUMBER


def of_method(owner: Kind, name: str, has_arguments: bool) -> Kind:
    if owner in (Kind.FOREIGN, Kind.READER) or name == "copy":
        return owner
    if owner is Kind.RANDOM:
        return drawn(has_arguments)
    if name in signatures.TO_PYTHON_METHODS:
        return Kind.NUMBER if name == "item" else Kind.LIST
    if owner not in MAYBE_JAX or name not in signatures.ARRAY_METHODS:
        return Kind.TEXT if owner is Kind.TEXT and name in ("format", "join") else Kind.UNKNOWN
    if name in signatures.REDUCING_METHODS and not has_arguments:
        return Kind.SCALAR
    if name in ("astype", "round") and owner is not Kind.UNKNOWN:
        return owner
    if name in ("flatten", "ravel"):
        return Kind.VECTOR
    return Kind.TUPLE if name == "nonzero" else Kind.ARRAY

"""What one folder declares, or one script or notebook, as the cache holds it."""

from collections.abc import Sequence
from typing import NamedTuple

from jaxcompat._era.model import Evidence


class Part(NamedTuple):
    own: Sequence[Evidence] = ()
    stray: Sequence[Evidence] = ()
    """From Dockerfiles and side folders."""
    problems: Sequence[str] = ()
    asked: Sequence[str] = ()
    """The names that its own lists ask for."""
    files: Sequence[str] = ()
    """All that it was read from, with the files that others include."""

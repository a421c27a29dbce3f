"""What trying has taught about a project's libraries. The record keeps it for later runs."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Lessons:
    subject: str = ""
    """A digest of the day and the limits that these hold for."""
    demands: dict[str, list[str]] = field(default_factory=dict)
    """The ladder's."""
    added: dict[str, str] = field(default_factory=dict)
    """Requirements that nobody declared, each with what needs it."""
    left_out: dict[str, str] = field(default_factory=dict)
    """Optional libraries that break their own import, each with its error."""
    kept: list[str] = field(default_factory=list)
    """Libraries whose later releases do not serve."""
    tried_later: list[str] = field(default_factory=list)
    """Libraries that lacked a name, and have had their one try at a later release."""
    hopeless: list[str] = field(default_factory=list)
    """The imports that no repair has helped, with the rung, and whether a command was named."""
    unbuilt: list[str] = field(default_factory=list)
    """The builds that failed, as `rung name version`."""
    floors: dict[str, dict[str, tuple[str, str]]] = field(default_factory=dict)
    """For each rung, the libraries that had to move forward, each with its version and reason."""

    @classmethod
    def from_record(cls, record: dict[str, Any], subject: str) -> Lessons:
        """None are kept once the project has another day or other limits."""
        kept = record.get("lessons", {})
        fits = kept.get("subject") == subject and kept.keys() == vars(cls()).keys()
        return cls(**kept) if fits else cls(subject)

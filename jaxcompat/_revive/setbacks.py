"""Changes the next plan when uv cannot resolve or install this one."""

from __future__ import annotations

import re

from packaging.utils import canonicalize_name

from jaxcompat._revive import RevivalError, known, quirks
from jaxcompat._revive.index import Query
from jaxcompat._revive.installer import UvError
from jaxcompat._revive.needs import Need
from jaxcompat._revive.releases import Releases


class Setbacks:
    def __init__(self, releases: Releases) -> None:
        self._releases, self._needs, self._index = releases, releases.needs, releases.index
        self.freed: set[str] = set()
        """The libraries on which no other library's limit is heeded."""

    def get_past(self, error: UvError) -> None:
        """Change the next plan so that it avoids the error, or raise if the user must decide."""
        name = error.name or ""
        if self.rename(name):
            return
        if error.unbuilt and (
            self._releases.meet(name) or self._releases.give_up(name, error.unbuilt)
        ):
            return
        if self._free_what_is_steady(error):
            return
        if not name:
            raise error
        behind = self._needs_behind(name, error)
        can_be_left_out = bool(behind) and all(need.is_expendable for need in behind)
        if name in self._needs.forced or name in self._needs.used or not can_be_left_out:
            self._step_down_for_a_wheel(name)
        if can_be_left_out:
            for need in behind:
                self._needs.leave_out(need, f"{name} cannot be installed here")
            return
        askers = ", ".join(n.origin if n.name == name else f"for {n.name}" for n in behind)
        raise RevivalError(
            f"cannot install {name}{f' ({askers})' if askers else ''}:\n{error}\n"
            f"Leave it out with `--without {name}`, or choose a release with "
            f"`--with {name}==VERSION`."
        )

    def _step_down_for_a_wheel(self, name: str) -> None:
        limit, choice = self._needs.forced.get(name), self._releases.choices.get(name)
        wanted = self._index.find(Query(name, str(limit))) if limit else choice and choice.upload
        if wanted and not wanted.has_wheel_for(self._releases.python):
            self._releases.ask_for_a_wheel(name, wanted)

    def _free_what_is_steady(self, error: UvError) -> bool:
        """Where libraries clash over one that only loads or draws, the caps on it give way."""
        capped = re.findall(r"([\w.-]+)(?:[>!]=?[\w.*]+,)*<", error.output)
        names = set(map(canonicalize_name, capped)) & (quirks.STEADY - known.LARGE)
        names -= {*self.freed, *self._needs.forced}
        self.freed |= names if error.is_unsatisfiable else set()
        return bool(names) and error.is_unsatisfiable

    def rename(self, name: str) -> bool:
        """A library may ask for another by a name that no longer installs. Whether it did."""
        if name not in known.RENAMED or name in {*self._needs.wanted, *self._needs.excluded}:
            return False
        self._needs.excluded.add(name)
        self._needs.add(known.RENAMED[name], f"a library asks for {name}")
        return True

    def _needs_behind(self, name: str, error: UvError) -> list[Need]:
        if name in self._needs.wanted:
            return [self._needs.wanted[name]]
        names = [name, *re.findall(r"([\w.-]+)\S*(?: \(v\S+\))? depends? on", str(error))]
        for each in names:
            if each in self._releases.resolved and each not in self._needs.wanted:
                names += self._releases.resolved[each].parents.difference(names)
        return [need for need in self._needs.wanted.values() if need.name in names]

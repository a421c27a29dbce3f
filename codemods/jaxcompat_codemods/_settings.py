"""`[tool.jaxcompat]`, and the command line's overrides of it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from jaxcompat._catalog.releases import (
    NEWEST,
    OLDEST_SUPPORTED,
    SUPPORTED,
    Release,
    known_release,
    release,
)
from jaxcompat._project.root import folder_of, project_of
from jaxcompat._project.settings import SettingsError, settings_in
from jaxcompat_codemods._files.declarations import declared_target
from jaxcompat_codemods._files.patterns import Patterns
from jaxcompat_codemods._model import Options

if TYPE_CHECKING:
    from packaging.specifiers import SpecifierSet


def absolute(path: Path) -> Path:
    """Makes the path absolute and removes each `..`, but leaves its links unresolved."""
    return Path(os.path.normpath(path.absolute()))


def stated_age(text: str) -> Release | str:
    """A release, or the word for code that is written for today's."""
    from jaxcompat._era import parse_as_of

    return parse_as_of(text)


def target_releases(text: str) -> tuple[Release, ...]:
    """The supported releases that one release or a PEP 440 range names."""
    text = text.strip()
    if text[:1].isdigit():
        releases = [each for each in [known_release(text)] if each in SUPPORTED]
    else:
        from packaging.specifiers import InvalidSpecifier, SpecifierSet

        try:
            allowed = SpecifierSet(text or "?")
        except InvalidSpecifier:
            raise ValueError(
                f"{text!r} is neither a release like '0.6.2' nor a range like '>=0.4.30,<0.8'"
            ) from None
        releases = [each for each in SUPPORTED if str(each) in allowed]
        releases = releases or _newest_for_later_releases(allowed)
    if not releases:
        raise ValueError(f"{text!r} names no JAX from {OLDEST_SUPPORTED} on")
    return tuple(releases)


def _newest_for_later_releases(allowed: SpecifierSet) -> list[Release]:
    bounds = [release(clause.version) for clause in allowed if clause.version[0].isdigit()]
    candidates = [*bounds, *(Release((*bound[:2], bound[2] + 1)) for bound in bounds)]
    later = [each for each in candidates if each > NEWEST and str(each) in allowed]
    with suppress(ValueError):
        return [known_release(str(min(later)))]
    return []


def rule_names(names: Iterable[str]) -> frozenset[str]:
    """Check names that a user gave. Each may be a list with commas."""
    listed = names if isinstance(names, str) else ",".join(names)
    wanted = frozenset(name.strip() for name in listed.split(",")) - {""}
    if not wanted:
        return wanted
    from jaxcompat_codemods._rules import RULES

    known = sorted(rule.name for rule in RULES)
    if unknown := sorted(wanted.difference(known)):
        raise ValueError(f"there is no rule {unknown[0]!r}; the rules are {', '.join(known)}")
    return wanted


_READERS: dict[str, Callable[[Any], object]] = {
    "as-of": stated_age,
    "target": target_releases,
    "select": rule_names,
    "ignore": rule_names,
}


class _Settings(NamedTuple):
    values: Mapping[str, Any]
    """By the names of `Options`."""
    exclude: tuple[Patterns, ...]


class Configuration:
    """Each file takes the settings of the nearest pyproject.toml that has some."""

    def __init__(self, overrides: Mapping[str, Any], exclude: Iterable[str] = ()) -> None:
        self._overrides = overrides
        self._default = _Settings(overrides, _patterns(Path.cwd(), list(exclude)))
        self._by_folder: dict[Path, _Settings] = {}
        self._declared_target = cache(declared_target)
        self._options_in = cache(self._options)

    def options_for(self, path: Path) -> Options:
        return self._options_in(folder_of(path))

    def states_age(self, path: Path) -> bool:
        return "as_of" in self._in_folder(folder_of(path)).values

    def excludes(self, path: Path, is_folder: bool) -> bool:
        return any(
            rules.verdict(path, is_folder) for rules in self._in_folder(folder_of(path)).exclude
        )

    def _options(self, folder: Path) -> Options:
        values = dict(self._in_folder(folder).values)
        if not isinstance(values.get("as_of"), Release):
            values["as_of"] = None
        if "target" not in values and (target := self._declared_target(project_of(folder))):
            return Options(**values, target=target, is_target_declared=True)
        return Options(**values)

    def _in_folder(self, folder: Path) -> _Settings:
        if folder not in self._by_folder:
            if values := _read(folder):
                exclude = self._default.exclude + _patterns(folder, values.pop("exclude", []))
                settings = _Settings({**values, **self._overrides}, exclude)
            else:
                settings = (
                    self._default if folder.parent == folder else self._in_folder(folder.parent)
                )
            self._by_folder[folder] = settings
        return self._by_folder[folder]


def _patterns(folder: Path, lines: list[str]) -> tuple[Patterns, ...]:
    try:
        return (Patterns(folder, [line.removeprefix("./") for line in lines]),) if lines else ()
    except ValueError as error:
        raise SettingsError(f"exclude: {error}") from None


def _read(folder: Path) -> dict[str, Any]:
    """The checked settings of a folder, by the names of `Options`."""
    if (settings := settings_in(folder)) is None:
        return {}
    return {
        key.replace("-", "_"): settings.get(key, _READERS.get(key, lambda value: value))
        for key in settings.values
    }

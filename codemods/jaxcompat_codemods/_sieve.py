"""Tells from the text of a file that no rule can find anything in it, so that it is not parsed.

A file that is wrongly passed over is a silent miss, so every test here errs towards parsing. The
rules' own tests hold that: whatever gives a finding or a doubt there must get through the sieve.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property

from jaxcompat._catalog import flags, index, stack
from jaxcompat._catalog.model import CallChange, Entry, Removed
from jaxcompat._catalog.paths import COMPANIONS, is_within, joined, last_part, package, prefixes
from jaxcompat._catalog.signs import Passed
from jaxcompat._project.python.place import Project
from jaxcompat._project.python.sketch import Mention, Sketch
from jaxcompat_codemods import _migration
from jaxcompat_codemods._changes.age import age_of
from jaxcompat_codemods._changes.refinements import can_show
from jaxcompat_codemods._model import Options, Outcome, Unit
from jaxcompat_codemods._rules import STEPS, flag_defaults

_JAX = ("jax", "jaxlib", "jaxcompat", *COMPANIONS)
_PLAIN_IMPORT_OF_JAX = re.compile(rf"\n(?:from|import) (?:{'|'.join(_JAX)})\b")
_AROUND_JAX = ("numpy", "scipy", "python")
_MOST_MODULES_FOLLOWED = 50
"""Modules that import one another give paths with no end."""
_CLASSES = re.compile(r"[A-Z]\w*|ndarray|spmatrix")
# Each starts with plain text, which `re` finds many times faster than a choice of quotes.
_QUOTED_PATHS = [
    re.compile(rf"""{start}(?<=["']{start}){rest}\b(?!["'][),])""")
    for start, rest in (("jax", "(?:lib)?"), ("numpy", ""))
]
_QUOTED_WORD = re.compile(r"""["'](\w+)(?=["'])""")
_SPLAT = re.compile(r"[(,\n][\s\\]*\*\*")
_POP_OR_COPY = re.compile(r"(?:pop|copy)\b(?!\(\))")
_EQUATION = re.compile(r"eq(?<![a-zA-Z0-9]eq)(?:n|uation)?\d*(?![a-zA-Z0-9])")


def transform(unit: Unit, options: Options) -> Outcome:
    """Migrates the unit, unless its text shows that there is nothing to find."""
    if any(map(_PLAIN_IMPORT_OF_JAX.search, unit.cells)):
        return _migration.transform(unit, options)
    glance = Glance(unit, options)
    if glance.may_find_something():
        return _migration.transform(unit, options)
    return Outcome(packages=glance.packages, answers=tuple(glance.project.record()))


class Glance:
    def __init__(self, unit: Unit, options: Options) -> None:
        self._sketch, self._options = Sketch("\n".join(unit.cells)), options
        self._text, self._modules_followed = self._sketch.text, 0
        self._imports = [*self._sketch.imports, *self._sketch.imports_of_examples]
        self.project = Project(unit.path, index.knows)

    @property
    def packages(self) -> frozenset[str]:
        return frozenset(package(each.loads) for each in self._sketch.imports)

    def may_find_something(self) -> bool:
        if self._options.seen.lines or self._options.seen.sightings or not self._sketch.is_complete:
            return True
        if any(all(map(self.holds, each.module.split("."))) for each in stack.LIMITS):
            return True
        if any(map(self._may_meet_a_change, self._mentions())):
            return True
        clues = (CLUES.get(step_name(step), _always) for step in STEPS)
        return any(clue(self) for clue in clues if clue)

    def _mentions(self) -> Iterator[Mention]:
        for each in self._imports:
            if _is_known(package(each.path)) or self.project.may_reach_a_library(each.path):
                yield from self._sketch.mentions(each)

    def _may_meet_a_change(self, mention: Mention) -> bool:
        path = self.project.end_of(mention.path)
        if package(path) in _JAX:
            return True
        if mention.is_open and self.project.may_reach_a_library(path):
            names = self.project.names_in_module(path)
            self._modules_followed += bool(names)
            is_endless = self._modules_followed > _MOST_MODULES_FOLLOWED
            if names is None or mention.is_starred or is_endless:
                return True
            further = (Mention(joined(path, name), True) for name in names & self._attributes)
            if any(map(self._may_meet_a_change, further)):
                return True
        below = _entries_below(path) if mention.is_open else []
        named = (each for each in below if self._may_name(each, mention))
        return any(map(self._may_show, (*_entries_along(path), *named)))

    @property
    def _attributes(self) -> set[str]:
        return self._sketch.attributes

    def _may_name(self, entry: Entry, module: Mention) -> bool:
        """Only the file's own words can name what is taken from a module that is passed around."""
        if module.is_starred:
            return entry.name in self._text
        return entry.name in self._attributes or entry.name in self._quoted_words

    @cached_property
    def _quoted_words(self) -> set[str]:
        return set(_QUOTED_WORD.findall(self._text))

    def _may_show(self, entry: Entry) -> bool:
        if not isinstance(entry, CallChange):
            return True
        as_of = self._options.as_of
        if entry.changes_results and as_of and not age_of(as_of, None).predates(entry):
            return False
        if self._options.lists_doubts:
            return True
        if not can_show(entry):
            return False
        keywords = _keywords_needed(entry)
        return not keywords or self._has_a_splat or any(map(self._passes, keywords))

    def _passes(self, keyword: str) -> bool:
        return bool(re.search(rf"{keyword}\s*[=#\\]", self._text))

    @cached_property
    def _has_a_splat(self) -> bool:
        return bool(_SPLAT.search(self._text))

    def holds(self, *words: str) -> bool:
        return any(word in self._text for word in words)

    def takes(self, *attributes: str) -> bool:
        return not self._attributes.isdisjoint(attributes)

    def is_beside_flax(self) -> bool:
        is_declared = any(each.package == "flax" for each in self._options.libraries)
        return is_declared or self.holds("flax") or self.project.holds(r"(from|import) flax\b")

    def may_read_equations(self) -> bool:
        is_named = self.takes("params", "primitive", "replace", "_replace") and _EQUATION.search(
            self._text
        )
        return bool(self._options.as_of) and (self.takes("bind", "eqns") or bool(is_named))

    def may_start_code_that_draws(self) -> bool:
        as_of = self._options.as_of
        if not as_of or not any(map(age_of(as_of, None).predates, flags.changed_defaults())):
            return False
        own = (each.loads for each in self._imports if self.project.is_local(each.loads))
        return any(self.project.reaches(path, flag_defaults._DRAWS) for path in own)

    def may_name_a_path_in_a_string(self) -> bool:
        return any(pattern.search(self._text) for pattern in _QUOTED_PATHS)

    def may_take_a_removed_member(self) -> bool:
        members = _removed_members()
        packages = {members[name] for name in members.keys() & self._attributes}
        if not self._options.lists_doubts:
            packages.discard("scipy")  # A member of SciPy's is only ever listed as a doubt.
        return any(map(self.holds, packages))

    def may_list_numpy(self) -> bool:
        return self._options.lists_doubts and self.holds("dir(") and self.holds("numpy")

    def may_use_a_frozen_dict(self) -> bool:
        is_called = self.takes("pop", "copy") and bool(_POP_OR_COPY.search(self._text))
        return (is_called or self.takes("unfreeze", "pretty_repr")) and self.is_beside_flax()


def step_name(step: Callable[..., object]) -> str:
    return step.__module__.removeprefix("jaxcompat_codemods._")


def _always(glance: Glance) -> bool:
    return True


@cache
def _is_known(name: str) -> bool:
    return name in _JAX or bool(_entries_along(name) or _entries_below(name))


@cache
def _entries_along(path: str) -> list[Entry]:
    return [entry for prefix in prefixes(path) for entry in index.at(prefix)]


@cache
def _entries_below(path: str) -> list[Entry]:
    entries = index.in_namespace(index.namespace_of(path)) if package(path) else ()
    return [entry for entry in entries if is_within(entry.owner, path)]


@cache
def _removed_members() -> dict[str, str]:
    """For each member's name, a word that a file must hold for a rule to suspect the member.

    Source seldom shows what class an object has. A member of NumPy's or SciPy's is suspected
    wherever that package is imported, and one of Python's is suspected everywhere.
    """
    entries = (entry for namespace in _AROUND_JAX for entry in index.in_namespace(namespace))
    removed = (entry for entry in entries if isinstance(entry, Removed))
    members = (each for each in removed if _CLASSES.fullmatch(last_part(each.owner)))
    return {e.name: e.package if e.package in ("numpy", "scipy") else "" for e in members}


@cache
def _keywords_needed(entry: CallChange) -> tuple[str, ...]:
    """A call that spells none of these is not affected. Empty if any call may be."""
    by_keyword = [s.name for s in entry.signs if isinstance(s, Passed) and s.position is None]
    is_positional = entry.positional or entry.defaults or entry.sequences or entry.replace
    if is_positional or len(by_keyword) < len(entry.signs) or (entry.refinement and not by_keyword):
        return ()
    return (*by_keyword, *entry.renamed, *entry.positional_only, *entry.dropped)


_NEEDING_A_CATALOGUED_NAME = """
    rules.array_annotations rules.array_numbers rules.calls rules.classes rules.config_module
    rules.constant_folding rules.dispatch rules.host_callbacks rules.idle_statements
    rules.index_updates rules.list_indices rules.members rules.names rules.partition_specs
    rules.early_seeds rules.local_cpus rules.printed_arrays
    rules.small_helpers rules.too_new rules.tracer_caches rules.version_strings
    libraries.calls libraries.checkpoints libraries.names libraries.nnx libraries.optimizers
    libraries.recurrent_cells
"""

CLUES: dict[str, Callable[[Glance], bool] | None] = {
    **dict.fromkeys(_NEEDING_A_CATALOGUED_NAME.split()),
    "rules.dataclass_defaults": lambda glance: glance.holds("dataclass", "equinox"),
    "rules.equations": Glance.may_read_equations,
    "rules.flag_defaults": Glance.may_start_code_that_draws,
    "rules.names_in_strings": Glance.may_name_a_path_in_a_string,
    "rules.plain_spellings": lambda glance: glance.takes("get_bind_params"),
    "rules.primitive_names": lambda glance: glance.holds("pjit"),
    "rules.removed_flags": lambda glance: glance.holds("FLAGS.jax_"),
    "rules.run_time_changes": Glance.may_list_numpy,
    "rules.surroundings": Glance.may_take_a_removed_member,
    "rules.xla_flags": lambda glance: glance.holds("XLA_FLAGS", "compiler_options"),
    "libraries.frozen_dicts": Glance.may_use_a_frozen_dict,
    "libraries.results": lambda glance: (
        glance.takes("init", "init_with_output") and glance.is_beside_flax()
    ),
}
"""For each step, when it may find something in code that reaches neither JAX, nor a library on
JAX, nor a name in the catalog. A step that is missing here makes every file be parsed.
"""

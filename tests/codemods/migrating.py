"""Before-and-after checks for the engine and the rules."""

import textwrap

from packaging.specifiers import SpecifierSet

from jaxcompat._catalog.releases import SUPPORTED, release
from jaxcompat_codemods._engine.splices import applied
from jaxcompat_codemods._migration import transform
from jaxcompat_codemods._model import Options, Unit
from jaxcompat_codemods._sieve import Glance


def code(text):
    return textwrap.dedent(text).removeprefix("\n").rstrip(" ")


def options_for(as_of=None, target=None, mirror=True, **others):
    """With the mirror, each change that a rule finds shows in the code. Users get none unasked."""
    if target:
        wanted = SpecifierSet(f"=={target}" if target[0].isdigit() else target)
        others["target"] = tuple(each for each in SUPPORTED if str(each) in wanted)
    return Options(as_of=as_of and release(as_of), mirror=mirror, **others)


def migrate_cells(cells, path=None, kind="module", **options):
    """The new cells and the outcome. Checks that `check` agrees and that a second run is idle."""
    outcome = transform(Unit(tuple(cells), kind, path), options_for(**options))
    checked = transform(Unit(tuple(cells), kind, path), options_for(findings_only=True, **options))
    assert set(checked.findings) <= set(outcome.findings)
    assert bool(outcome.edits) == any(each.fixable for each in checked.findings)
    assert_gets_through_the_sieve(Unit(tuple(cells), kind, path), options_for(**options), outcome)
    result = applied(cells, outcome.edits)
    assert transform(Unit(result, kind, path), options_for(**options)).edits == ()
    return list(result), outcome


def assert_gets_through_the_sieve(unit, options, outcome):
    """If this fails for a rule, its line in `_sieve.CLUES` lacks a word."""
    brief = options._replace(findings_only=True, lists_doubts=False)
    findings = transform(unit, brief).findings
    assert findings == transform(unit, brief._replace(lists_doubts=True)).findings
    assert Glance(unit, brief).may_find_something() or not findings
    assert Glance(unit, options).may_find_something() or not (outcome.findings or outcome.doubts)


def migrate(source, **options):
    (result,), outcome = migrate_cells([code(source)], **options)
    return result, outcome


def assert_migrates(before, after, **options):
    result, outcome = migrate(before, **options)
    assert result == code(after), result
    assert [each for each in outcome.findings if not each.fixable] == [], outcome.findings


def assert_unchanged(source, **options):
    result, outcome = migrate(source, **options)
    assert (result, outcome.findings) == (code(source), ()), (result, outcome.findings)


def assert_reported(source, rule, phrase, **options):
    result, outcome = migrate(source, **options)
    assert result == code(source), result
    assert {each.rule for each in outcome.findings} == {rule}
    assert phrase in " ".join(f"{each.message} {each.replacement}" for each in outcome.findings)

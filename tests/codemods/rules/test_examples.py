import pytest

from jaxcompat_codemods._rules import RULES
from tests.codemods.migrating import assert_unchanged, migrate

REWRITING = [rule for rule in RULES if rule.before != rule.after]
each_rule = pytest.mark.parametrize("rule", REWRITING, ids=lambda rule: rule.name)


@each_rule
def test_the_example_is_what_the_rule_does(rule):
    result, outcome = migrate(rule.before, as_of=rule.as_of, target=rule.target, mirror=False)
    assert result == rule.after
    assert rule.name in {each.rule for each in outcome.findings}


@each_rule
def test_the_rule_can_be_ignored(rule):
    options = {"as_of": rule.as_of, "target": rule.target}
    _, outcome = migrate(rule.before, ignore=frozenset([rule.name]), **options)
    assert rule.name not in {each.rule for each in outcome.findings}
    commented = "".join(f"{line}  # jaxcompat: ignore\n" for line in rule.before.splitlines())
    assert_unchanged(commented, **options)


@each_rule
def test_the_rule_works_alone(rule):
    options = {"as_of": rule.as_of, "target": rule.target}
    result, outcome = migrate(rule.before, select=frozenset([rule.name]), **options)
    assert result != rule.before
    assert {each.rule for each in outcome.findings} == {rule.name}

"""After `migrate`, each probe gives its recorded answer, or the report names what it meets.

Just any finding is no excuse. What a probe meets is known from the record of reach, from the patch
that it is paired with, or else from `causes.json`, whose lines are model-labelled.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from functools import cache

import pytest

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tests.codemods.migrating import migrate_cells
from tests.recorded import migrated, probe, reach
from tests.recorded.test_patches import PROBE_OF
from tests.recorded.test_recorded_answers import PROBES, assert_same, oldest_jax_for

pytestmark = pytest.mark.xdist_group("migrated probes")

TARGET = str(min(versions.installed(), NEWEST))
# A keyword keeps the axis of `mode`, and SciPy then raises for booleans and strings.
RAISING = {"scipy_probes.mode_of_narrow_numbers_and_other_things"}
OLD_CODE = [
    identifier.replace("::", ".")
    for identifier, function in PROBES.items()
    if not function.backport
    and identifier.replace("::", ".") not in RAISING
    and versions.at_least(oldest_jax_for(identifier))
    and not identifier.startswith(probe.SET_APART)
]

# Something is reported for each of these, and they must give their answers all the same.
REWRITTEN = {
    "core_helper_probes.known_values_have_concrete_avals",
    "interpreter_probes.own_trace_is_carried_into_pmap",
    "interpreter_probes.own_trace_runs_through_jit_and_custom_jvp",
    "interpreter_probes.trace_with_a_parent_and_no_main",
    "jaxpr_probes.body_of_an_xla_call_is_replaced",
    "jaxpr_probes.scan_is_edited_through_its_params",
    "primitive_rule_probes.subclass_of_shaped_array",
    "primitive_rule_probes.wrapped_function_built_by_hand",
}

CAUSES = json.loads((probe.FOLDER / "causes.json").read_text())


@cache
def code_by_message():
    found = defaultdict(set)
    for entry in index.everything():
        found[describe.what_changed(entry)] |= reach.own_code(entry)
    return found


def is_excused(identifier, outcome):
    stem, name = identifier.split(".")
    reached = reach.stored(stem).get(name, {}).get(reach.installed(), ())
    causes = [path for path, paired in PROBE_OF.items() if paired == f"{stem}::{name}"]
    causes += [CAUSES[identifier]] if identifier in CAUSES else []
    reported = [*(each for each in outcome.findings if not each.fixable), *outcome.doubts]
    return any(
        not code_by_message()[each.message].isdisjoint(reached)
        or any(f"`{cause}`" in each.message for cause in causes)
        for each in reported
    )


def migrated_probe(identifier, **options):
    stem, name = identifier.split(".")
    script = migrated.script_for(probe.FOLDER / f"{stem}.py", name)
    as_of = PROBES[f"{stem}::{name}"].release
    (code,), outcome = migrate_cells([script], as_of=as_of, target=TARGET, **options)
    return code, outcome


def code_that_must_answer(identifier):
    """The plain code if its report is no excuse, or else the mirror's if its report is empty."""
    if identifier not in REWRITTEN and reach.installed() == "newest":
        code, outcome = migrated_probe(identifier, mirror=False)
        if not is_excused(identifier, outcome):
            return code
    code, outcome = migrated_probe(identifier, mirror=True)
    is_settled = not outcome.doubts and all(each.fixable for each in outcome.findings)
    return code if is_settled or identifier in REWRITTEN else None


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    for identifier in OLD_CODE:
        if code := code_that_must_answer(identifier):
            (folder / f"{identifier}.py").write_text(code)
    found = run(*sorted(folder.glob("*.py")))
    # One may have failed only for what another left behind, such as a flag of the same name.
    for identifier in [each for each, outcome in found.items() if "error" in outcome]:
        found |= run(folder / f"{identifier}.py")
    return found


def run(*scripts):
    output = scripts[0].with_name("out")
    command = [sys.executable, migrated.__file__, output, *scripts]
    subprocess.run(command, env={**os.environ, **probe.ENVIRONMENT}, check=True)
    return dict(map(json.loads, output.read_text().splitlines()))


def differences(outcomes):
    differing = {}
    for identifier, outcome in outcomes.items():
        stem, name = identifier.split(".")
        recorded = json.loads((probe.FOLDER / "answers" / f"{stem}.json").read_text())[name]
        try:
            assert "error" not in outcome, outcome["error"]
            assert_same(outcome["answer"], recorded["answer"], PROBES[f"{stem}::{name}"].tolerance)
        except AssertionError as error:
            differing[identifier] = str(error)
    return differing


def test_no_probe_differs_in_silence(outcomes):
    differing = differences(outcomes)
    assert not differing, "\n".join(f"{name}: {error}" for name, error in differing.items())


def test_many_probes_have_no_excuse(outcomes):
    assert len(outcomes) > len(OLD_CODE) / (2.5 if reach.installed() == "newest" else 6)


def test_each_labelled_cause_has_its_probe():
    assert CAUSES.keys() <= {each.replace("::", ".") for each in PROBES}


@pytest.mark.skipif(reach.installed() != "newest", reason="older releases meet fewer changes")
@pytest.mark.parametrize(
    ("identifier", "rule"),
    [
        ("numpy_probes.grids_are_lists", "old-result"),
        ("patch_probes.tracers_as_keys", "run-time-change"),
    ],
)
def test_a_rule_that_stops_working_is_noticed(identifier, rule, tmp_path):
    code, outcome = migrated_probe(identifier, mirror=False, ignore=frozenset([rule]))
    script = tmp_path / f"{identifier}.py"
    script.write_text(code)
    assert not is_excused(identifier, outcome)
    assert list(differences(run(script))) == [identifier]

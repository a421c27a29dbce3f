"""After `migrate`, each probe gives its recorded answer, or the report names what it meets."""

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

NOT_BY_DEFAULT = {
    # Its doubt about `sigmoid` is right, but the record of reach lacks that handler.
    "call_form_probes.none_and_integers_as_floats",
}


@cache
def handlers_by_message():
    """For the changes whose every use the record of reach shows."""
    found = defaultdict(set)
    for entry in index.everything():
        if getattr(entry, "handler", "") and not hasattr(entry, "apply"):
            found[describe.what_changed(entry)].add(entry.handler)
    return dict(found)


def is_excused(stem, name, outcome):
    """A doubt is no excuse if the probe is known not to meet that change."""
    reached = reach.stored(stem).get(name, {}).get(reach.installed())
    doubted = (handlers_by_message().get(each.message) for each in outcome.doubts)
    is_met = any(None in (each, reached) or each & {*reached} for each in doubted)
    return is_met or not all(each.fixable for each in outcome.findings)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """Those of the probes that the report does not excuse, and `REWRITTEN`."""
    folder = tmp_path_factory.mktemp("migrated")
    for identifier in OLD_CODE:
        stem, name = identifier.split(".")
        script = migrated.script_for(probe.FOLDER / f"{stem}.py", name)
        as_of = PROBES[f"{stem}::{name}"].release
        (code,), outcome = migrate_cells([script], as_of=as_of, target=TARGET, mirror=True)
        is_due = identifier in REWRITTEN or not (outcome.doubts or is_excused(stem, name, outcome))
        if identifier not in REWRITTEN | NOT_BY_DEFAULT and reach.installed() == "newest":
            (plain,), outcome = migrate_cells([script], as_of=as_of, target=TARGET, mirror=False)
            if not is_excused(stem, name, outcome):
                code, is_due = plain, True
        if is_due:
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


def test_no_probe_differs_in_silence(outcomes):
    differing = {}
    for identifier, outcome in outcomes.items():
        stem, name = identifier.split(".")
        recorded = json.loads((probe.FOLDER / "answers" / f"{stem}.json").read_text())[name]
        try:
            assert "error" not in outcome, outcome["error"]
            assert_same(outcome["answer"], recorded["answer"], PROBES[f"{stem}::{name}"].tolerance)
        except AssertionError as error:
            differing[identifier] = str(error)
    assert not differing, "\n".join(f"{name}: {error}" for name, error in differing.items())


def test_not_every_probe_is_excused_by_a_report(outcomes):
    assert len(outcomes) > len(OLD_CODE) / (4 if reach.installed() == "newest" else 6)

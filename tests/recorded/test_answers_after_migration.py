"""After `migrate`, each probe gives its recorded answer on plain JAX, or has something reported."""

import json
import os
import subprocess
import sys

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tests.codemods.migrating import migrate_cells
from tests.recorded import migrated, probe
from tests.recorded.test_recorded_answers import PROBES, assert_same, oldest_jax_for

pytestmark = pytest.mark.xdist_group("migrated probes")

TARGET = str(min(versions.installed(), NEWEST))
OLD_CODE = [
    identifier.replace("::", ".")
    for identifier, function in PROBES.items()
    if not function.backport
    and versions.at_least(oldest_jax_for(identifier))
    and not identifier.startswith(probe.EIGHT_DEVICES)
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


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """Those of the probes for which `migrate` says that nothing is left to do, and `REWRITTEN`."""
    folder = tmp_path_factory.mktemp("migrated")
    for identifier in OLD_CODE:
        stem, name = identifier.split(".")
        script = migrated.script_for(probe.FOLDER / f"{stem}.py", name)
        as_of = PROBES[f"{stem}::{name}"].release
        (code,), outcome = migrate_cells([script], as_of=as_of, target=TARGET)
        is_settled = not outcome.doubts and all(each.fixable for each in outcome.findings)
        if is_settled or identifier in REWRITTEN:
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
    assert len(outcomes) > len(OLD_CODE) / 6

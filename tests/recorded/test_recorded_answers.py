"""Replays every probe on the installed JAX, and compares it with the real release's answer."""

import json
import sys
from functools import cache

import numpy as np
import pytest

from jaxcompat._jax import versions
from tests.recorded import on_devices, probe, reach

PROBES = {
    f"{file.stem}::{name}": function
    for file in probe.probe_files()
    for name, function in probe.probes_in(file).items()
}


def mode_of(identifier):
    return probe.mode_of(PROBES[identifier])


def oldest_jax_for(identifier):
    return probe.oldest_jax_for(PROBES[identifier])


@pytest.fixture(scope="session")
def outcomes(request):
    """One process per mode runs all the selected probes, since importing JAX is the main cost."""
    selected = [
        item.callspec.params["identifier"]
        for item in request.session.items
        if getattr(item, "function", None) is test_probe
    ]
    runnable = [each for each in selected if versions.at_least(oldest_jax_for(each))]

    @cache
    def in_mode(mode):
        return probe.run_in(sys.executable, mode, [p for p in runnable if mode_of(p) == mode])

    return in_mode


def assert_same(actual, recorded, tolerance, where="answer"):
    if isinstance(recorded, dict):
        assert isinstance(actual, dict), where
        assert actual.keys() == recorded.keys(), where
        for key in recorded:
            assert_same(actual[key], recorded[key], tolerance, f"{where}[{key!r}]")
    elif isinstance(recorded, list):
        assert isinstance(actual, list), where
        assert len(actual) == len(recorded), where
        for index, pair in enumerate(zip(actual, recorded)):
            assert_same(*pair, tolerance, f"{where}[{index}]")
    elif isinstance(recorded, float):
        assert isinstance(actual, float), where
        np.testing.assert_allclose(actual, recorded, **tolerance, err_msg=where)
    else:
        assert (type(actual), actual) == (type(recorded), recorded), where


@pytest.mark.parametrize(
    "identifier",
    [
        pytest.param(each, id=each.replace("::", "."), marks=pytest.mark.xdist_group(mode_of(each)))
        for each in PROBES
    ],
)
def test_probe(identifier, outcomes):
    if not versions.at_least(oldest_jax_for(identifier)):
        pytest.skip(f"needs JAX {oldest_jax_for(identifier)}")
    stem, name = identifier.split("::")
    recorded = json.loads((probe.FOLDER / "answers" / f"{stem}.json").read_text())[name]
    assert recorded["release"] == PROBES[identifier].release, "record this probe again"
    outcome = outcomes(mode_of(identifier))[identifier]
    if "error" in outcome:
        pytest.fail(outcome["error"], pytrace=False)
    assert_same(outcome["answer"], recorded["answer"], PROBES[identifier].tolerance)
    expected = on_devices.ONLY_FOR_THE_CPU.get(identifier, {}) if on_devices.IS_TRIED else {}
    assert outcome["on_devices"].keys() == expected.keys(), outcome["on_devices"]
    assert all(expected[platform] in error for platform, error in outcome["on_devices"].items())
    claimed = reach.stored(stem).get(name, {}).get(reach.installed(), ())
    lost = set(claimed) - set(outcome["reached"])
    assert not lost, f"run `python -m tools.record_reach tests/recorded/{stem}.py`"

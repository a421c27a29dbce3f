"""The label "exact" is a claim that a probe backs."""

from jaxcompat._catalog import index
from jaxcompat._catalog.model import EXACT, OldResult, Patch
from tests.recorded import probe, reach, test_patches

ADVICE = (
    "no probe reaches this code. Write one in tests/recorded, and run `python -m "
    "tools.record_answers` on its file (`tools.record_reach` if it has its answer already). "
    "Pair a patch with its probe in tests/recorded/test_patches.py"
)


def unprobed(entries):
    probed = set(map(test_patches.code_of, test_patches.PROBE_OF))
    # No CPU shows this one. `tests/legacy/test_on_devices.py` reads it in what is lowered for CUDA.
    probed.add("jaxcompat._legacy.float32_products.keep_off_tf32")
    for file in probe.probe_files():
        reached = reach.stored(file.stem)
        for name in probe.probes_in(file):
            probed.update(*reached.get(name, {}).values())
    return sorted({path for entry in entries for path in reach.own_code(entry)} - probed)


def test_what_is_rebuilt_and_called_exact_has_a_probe():
    missing = unprobed(entry for entry in index.everything() if entry.fidelity is EXACT)
    assert not missing, "\n".join([ADVICE, *missing])


def test_every_old_result_has_a_probe():
    entries = (entry for entry in index.everything() if isinstance(entry, OldResult | Patch))
    missing = unprobed(entry for entry in entries if entry.changes_results)
    assert not missing, "\n".join([ADVICE, *missing])


def test_code_without_a_probe_is_noticed():
    handler = "jaxcompat._legacy.old_results.new_handler"
    assert unprobed([OldResult("jax.f", "0.5.0", handler=handler, fidelity=EXACT)]) == [handler]
    assert unprobed([Patch("jax.f", "0.5.0", apply=handler, fidelity=EXACT)]) == [handler]

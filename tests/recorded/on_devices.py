"""Lowers for CUDA and for TPU each program that a probe has lowered for the CPU."""

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import config, mlir, versions

PLATFORMS = ("cuda", "tpu")
IS_TRIED = versions.installed() >= NEWEST

_EXPORTED = dict.fromkeys(PLATFORMS, "was exported for platforms '('cpu',)'")
_HANDLER_IS_GONE = dict.fromkeys(PLATFORMS, "No constant handler")
ONLY_FOR_THE_CPU = {
    # These register their rules for the CPU alone, or load what was exported for it.
    "translation_rule_probes::builder_first_rule_under_transformations": {"cuda": "not callable"},
    "translation_rule_probes::context_first_rule_with_several_results": dict.fromkeys(
        PLATFORMS, "'sum_and_gap' not found"
    ),
    "xla_helper_probes::rules_that_take_a_context": dict.fromkeys(PLATFORMS, "no translation rule"),
    "export_probes::exports_of_0_4_30": _EXPORTED,
    "export_probes::exports_of_0_6_2": _EXPORTED,
    "export_probes::exports_of_0_8_3": _EXPORTED,
    "small_helper_probes::exported_functions_by_the_old_module": _EXPORTED,
    # These take their rules out again before they answer.
    "own_type_probes::own_array_in_2023": _HANDLER_IS_GONE,
    "own_type_probes::own_array_in_2024": _HANDLER_IS_GONE,
    # JAX itself needs a real TPU for the first, and has Schur's decomposition only on the CPU.
    "pallas_probes::kernel_on_a_mesh_of_cores": {"tpu": "Unsupported TPU device kind"},
    "backported_scipy_probes::matrices": dict.fromkeys(PLATFORMS, "'schur' not found"),
}
"""For each probe that does not lower on some platform, a part of its error there."""


class _Backend:
    """The CPU's client under another platform's name, which the lowering of callbacks checks."""

    def __init__(self, client, platform):
        self._client, self.platform = client, platform

    def __getattr__(self, name):
        return getattr(self._client, name)


class Lowerings:
    """It lowers again once the probe has answered, since some probes count their rules' calls."""

    def __init__(self):
        self._waiting = []
        if IS_TRIED:
            self._real = mlir.module.lower_jaxpr_to_module
            mlir.module.lower_jaxpr_to_module = self._noting

    def _noting(self, *args, **kwargs):
        result = self._real(*args, **kwargs)
        self._waiting.append((args, kwargs, config.enable_x64.value))
        return result

    def again_for_devices(self):
        """The first error on each platform."""
        waiting, errors = self._waiting[:], {}
        for args, kwargs, uses_x64 in waiting:
            for platform in PLATFORMS:
                backend = kwargs["backend"] and _Backend(kwargs["backend"], platform)
                try:
                    with config.enable_x64(uses_x64):
                        self._real(*args, **{**kwargs, "platforms": [platform], "backend": backend})
                except Exception as error:
                    errors.setdefault(platform, f"{type(error).__name__}: {error}")
        self._waiting.clear()
        return errors

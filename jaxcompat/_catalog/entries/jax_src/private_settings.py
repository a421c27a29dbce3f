"""Flags as code reads them in `jax._src.config`, and as the private `JaxTestCase` sets them."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult

_MODULE = "jax._src.test_util"
_CASES = "jaxcompat._legacy.test_util.strict_cases"
_ADVICE = "Use `absl.testing.parameterized.TestCase`, and set the flags that you want."
_REMOVED_FLAGS = "It no longer knows the flags that were removed."

ENTRIES = [
    CallForm(
        "jax._src.config.update",
        "0.4.20",
        since="0.4.19",
        replace="jaxcompat._legacy.config.view.update_of_any_flag",
        summary=_REMOVED_FLAGS,
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.config.config",
        "0.4.13",
        since="0.2.12",
        replace="jaxcompat._legacy.config.view.view_of",
        takes_era=True,
        summary=_REMOVED_FLAGS,
        fidelity=EXACT,
    ),
    *(
        OldResult(
            f"{_MODULE}.{name}",
            release,
            since="0.2.22",
            replace=f"{_CASES}.{replace}",
            summary=summary,
            advice=_ADVICE,
            fidelity=APPROXIMATE,
            difference="It does not turn on JAX's internal checks, nor count compilations in "
            "`_CompileAndCheck`.",
        )
        for name in ("JaxTestCase", "BufferDonationTestCase")
        for release, replace, summary in [
            ("0.5.0", "with_process_wide_flags", "Its flags now hide those of `config.update`."),
            ("0.4.15", "allowing_raw_keys", "It refuses the keys of `PRNGKey`."),
            ("0.3.14", "allowing_dtype_promotion", "It refuses implicit dtype promotion."),
            ("0.3.1", "allowing_rank_promotion", "It refuses implicit rank promotion."),
        ]
    ),
    *(
        OldResult(
            f"jax._src.config.{name}",
            release,
            since=since,
            replace="jaxcompat._legacy.config.view.state_with_old_default",
            summary="Its default was `False`.",
            advice=f"Set `jax_{name}`.",
            fidelity=EXACT,
        )
        for name, since, release in [
            ("threefry_partitionable", "0.4.19", "0.5.0"),
            ("pmap_no_rank_reduction", "0.4.24", "0.4.34"),
            ("pmap_shmap_merge", "0.4.9", "0.8.0"),
        ]
    ),
    OldResult(
        f"{_MODULE}.with_config",
        "0.5.0",
        since="0.2.22",
        replace=f"{_CASES}.with_process_wide_config",
        summary="It sets flags for one thread. It set them for the process.",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
]

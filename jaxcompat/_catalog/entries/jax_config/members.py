"""What the module `jax.config` and the config object have lost."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_VIEW = "jaxcompat._legacy.config.view"


def _definitions(names: str, since: str | None) -> list[Removed]:
    return moved(
        "jax.config",
        names,
        "0.4.25",
        "jaxcompat._legacy.config.definitions",
        since=since,
        deprecated="0.4.20",
        advice="Keep the setting in your own module, or in `absl.flags`.",
        fidelity=EXACT,
    )


ENTRIES = [
    Removed(
        "jax.config.config",
        "0.4.25",
        "jax.config",
        deprecated="0.4.20",
        advice="Use `from jax import config`.",
        fidelity=EXACT,
    ),
    Removed("jax.config.flags", "0.2.13", "jax.config", fidelity=EXACT),
    *moved("jax.config", "bool_env", "0.2.13", "jax._src.config", fidelity=EXACT),
    *moved("jax.config", "int_env", "0.2.13", "jax._src.config", since="0.2.9", fidelity=EXACT),
    Removed(
        "jax.config.FLAGS",
        "0.4.20",
        f"{_VIEW}.FLAGS",
        advice="Read a flag as `jax.config.<flag>`, and set it with `jax.config.update`.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.config.check_exists",
        "0.4.25",
        f"{_VIEW}.check_exists",
        deprecated="0.4.20",
        fidelity=EXACT,
    ),
    *moved(
        "jax.config",
        "disable_omnistaging",
        "0.3.15",
        _VIEW,
        advice="Delete it: omnistaging is always on.",
        fidelity=APPROXIMATE,
        difference="It warns, and has no effect.",
    ),
    *moved(
        "jax.config",
        "omnistaging_enabled",
        "0.3.15",
        _VIEW,
        advice="It is always true.",
        plain="True",
        fidelity=EXACT,
    ),
    *moved(
        "jax.config",
        "enable_omnistaging",
        "0.3.15",
        _VIEW,
        advice="Delete it: omnistaging is always on.",
        fidelity=EXACT,
    ),
    *_definitions("DEFINE_bool DEFINE_integer DEFINE_string DEFINE_enum", None),
    *_definitions("define_bool_state", "0.2.11"),
    *_definitions("define_enum_state", "0.2.12"),
    *_definitions("define_string_state", "0.2.18"),
    *_definitions("define_string_or_object_state", "0.3.14"),
    *_definitions("DEFINE_float define_int_state define_float_state", "0.3.24"),
]

"""What real releases were seen to have, as `tools.record_inventories` wrote it down."""

import json
from pathlib import Path

from jaxcompat._catalog.releases import release
from jaxcompat._jax import versions

INVENTORIES = {
    release(file.stem): json.loads(file.read_text())
    for file in sorted(Path(__file__).with_name("inventories").glob("*.json"))
}
ERAS = sorted(era for era in INVENTORIES if era <= versions.installed())
"""What a later release brought is not owed on this one."""


def lacks_optional_package(error):
    """Some of JAX's modules need a package for testing, or a plugin for an accelerator."""
    while error.__cause__:
        error = error.__cause__
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    return missing is not None and missing.partition(".")[0] not in ("jax", "jaxcompat")

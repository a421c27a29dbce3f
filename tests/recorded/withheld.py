"""Runs each probe twice: before its patch is applied, and after.

Usage: python withheld.py OUTPUT RELEASE (PATCH=FILE::NAME)...
"""

import json
import sys
from pathlib import Path

import probe

import jaxcompat
from jaxcompat._jax import homes
from jaxcompat._runtime import process


def _outcome(function):
    import jax

    jax.clear_caches()
    try:
        return {"answer": probe.to_json(function())}
    except Exception as error:
        return {"error": repr(error)}


def main(output, release, *pairs):
    probes = dict(pair.split("=") for pair in pairs)
    process._applied.update(dict.fromkeys(probes))
    jaxcompat.install(as_of=release)
    outcomes = {}
    for patch, identifier in probes.items():
        stem, name = identifier.split("::")
        function = probe.probes_in(probe.FOLDER / f"{stem}.py")[name]
        without = _outcome(function)
        homes.load(patch)()
        outcomes[patch] = without, _outcome(function)
    Path(output).write_text(json.dumps(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])

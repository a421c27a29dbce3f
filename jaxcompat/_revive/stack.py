"""JAX and what it stands on, resolved before any old library has a say."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from packaging.version import Version

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, release
from jaxcompat._project.declared import Declared
from jaxcompat._revive import RevivalError, accelerator, known
from jaxcompat._revive.installer import Uv, UvError
from jaxcompat._revive.ladder import Rung
from jaxcompat._revive.needs import Needs
from jaxcompat._revive.versions import NUMPY_2

# NumPy 2.4 refuses `float(np.ones(1))`, and no patch can reach a method of its arrays.
_STRICT_NUMPY, _STRICT_NUMPY_DAY = Version("2.4"), date(2025, 12, 20)
_SCIPY_BEFORE_NUMPY_2 = "scipy<1.14"


class Stack(NamedTuple):
    versions: dict[str, Version]
    reasons: dict[str, str]


def stack_for(
    uv: Uv, rung: Rung, pins: list[str], needs: Needs, declared: list[Declared], day: date
) -> Stack:
    """`pins` are empty for the newest JAX that this Python can have."""
    python = rung.python
    has_cuda_13 = not pins and python.version >= (3, 11) and not rung.has_numpy_1
    asked = needs.wanted["jax"].extras if "jax" in needs.wanted else None
    if asked:
        extras: str | None = ",".join(sorted({accelerator.as_of_today(each) for each in asked}))
    else:
        extras = accelerator.extra_for(declared, has_cuda_13)
    forced = {name: f"{name}{limit}" for name, limit in needs.forced.items() if name in known.STACK}
    kept = [pin for pin in pins if pin.partition("==")[0].replace("_", "-") not in forced]
    wanted = [f"jax[{extras or ''}]", "scipy", *kept, *forced.values()]
    if rung.has_numpy_1:
        wanted += ["numpy<2", *[_SCIPY_BEFORE_NUMPY_2] * (day < NUMPY_2 and "scipy" not in forced)]
    try:
        resolved = uv.resolve(wanted)
    except UvError as error:
        ways_out = ["Choose another with `--jax` or `--python`."] * bool(pins or forced)
        ways_out += ["`--with 'jax[cpu]'` leaves out the accelerator."] * bool(extras)
        message = f"cannot install JAX for Python {python}:\n{error}\n{' '.join(ways_out)}"
        raise RevivalError(message.rstrip()) from None
    reasons = {}
    numpy = resolved["numpy"].version
    if day < _STRICT_NUMPY_DAY and numpy and numpy >= _STRICT_NUMPY and python.version < (3, 15):
        with suppress(UvError):
            same_jax = f"jax=={resolved['jax'].version}"
            resolved = uv.resolve([*wanted, same_jax, f"numpy<{_STRICT_NUMPY}"])
            reasons["numpy"] = "the last that takes `float(x)` of a one-element array"
    versions = {name: found.version for name, found in resolved.items() if found.version}
    if release(str(versions["jax"])) < OLDEST_SUPPORTED:
        raise RevivalError(
            f"jaxcompat needs JAX {OLDEST_SUPPORTED} or newer, not {versions['jax']}. "
            "`--as-of` gives an older release's results."
        )
    reason = "as --jax asks" if pins else "the newest"
    if rung.has_numpy_1:
        reason, reasons["numpy"] = "the newest that takes NumPy 1", "the last NumPy 1"
    elif not pins and python.version < (3, 12):
        reason = f"the newest for Python {python}"
    reasons["jax"] = f"{reason}, with [{extras}]" if extras else reason
    return Stack(versions, reasons)

"""JAX and what it stands on, resolved before any old library has a say."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from packaging.version import Version

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, release
from jaxcompat._revive import RevivalError, accelerator, known
from jaxcompat._revive.accelerator import Demand
from jaxcompat._revive.index import Index, Query
from jaxcompat._revive.installer import Resolved, Uv, UvError
from jaxcompat._revive.ladder import Rung
from jaxcompat._revive.needs import Needs
from jaxcompat._revive.versions import NUMPY_2

# NumPy 2.4 refuses `float(np.ones(1))`, and no patch can reach a method of its arrays.
_STRICT_NUMPY, _STRICT_NUMPY_DAY = Version("2.4"), date(2025, 12, 20)
_SCIPY_BEFORE_NUMPY_2 = "scipy<1.14"
# The next release takes most of a second to import beside a NumPy before 2.5.
_QUICK_ML_DTYPES = "ml-dtypes==0.6.0"
# Earlier plugins were built for cuDNN 8, and some do not say so.
_FIRST_FOR_CUDNN_9 = Version("0.4.29")
_LAST_FOR_METAL = Version("0.5.0")


class Stack(NamedTuple):
    versions: dict[str, Version]
    reasons: dict[str, str]
    demand: Demand
    extra: str | None
    """The extra of JAX's whose plugin is among the versions."""


def stack_for(
    uv: Uv, rung: Rung, pins: list[str], needs: Needs, demand: Demand, day: date
) -> Stack:
    """`pins` are empty for the newest JAX that this Python can have."""
    python = rung.python
    forced = {name: f"{name}{limit}" for name, limit in needs.forced.items() if name in known.STACK}
    kept = [pin for pin in pins if pin.partition("==")[0].replace("_", "-") not in forced]
    wanted = ["scipy", *kept, *forced.values()]
    if rung.has_numpy_1:
        wanted += ["numpy<2", *[_SCIPY_BEFORE_NUMPY_2] * (day < NUMPY_2 and "scipy" not in forced)]
    preferred = held_releases(needs) + [_QUICK_ML_DTYPES] * (day < _STRICT_NUMPY_DAY)

    def resolve(jax: str, *more: str) -> dict[str, Resolved]:
        return uv.resolve([jax, *wanted, *more], preferences=preferred)

    try:
        extra, resolved, notes = accelerator.serve(demand, resolve)
    except UvError as error:
        ways_out = ["Choose another with `--jax` or `--python`."] * bool(pins or forced)
        ways_out += ["`--with 'jax[cpu]'` leaves out the accelerator."] * bool(demand.extras)
        message = f"cannot install JAX for Python {python}:\n{error}\n{' '.join(ways_out)}"
        raise RevivalError(message.rstrip()) from None
    jax = resolved["jax"].version
    if jax is None or release(str(jax)) < OLDEST_SUPPORTED:
        raise RevivalError(
            f"jaxcompat needs JAX {OLDEST_SUPPORTED} or newer, not {jax}. "
            "`--as-of` gives an older release's results."
        )
    same_jax = f"{accelerator.requirement_for(demand, extra)}=={jax}"
    if jax < _FIRST_FOR_CUDNN_9 and "nvidia-cudnn-cu12" in resolved:
        wanted.append("nvidia-cudnn-cu12<9")
        resolved = resolve(same_jax)
    reasons = {}
    numpy = None if "numpy" in forced else resolved["numpy"].version
    too_new, why = _numpy_too_new_for(day, Index(uv, python))
    if numpy and too_new and numpy >= too_new:
        # The NumPy that goes with `--jax` is only the last that is known to work.
        wanted[:] = [each for each in wanted if not (each in kept and each.startswith("numpy=="))]
        with suppress(UvError):
            resolved = resolve(same_jax, f"numpy<{too_new}")
            reasons["numpy"] = why
    reason = "as --jax asks" if pins else "the newest"
    if rung.has_numpy_1:
        reason, reasons["numpy"] = "the newest that takes NumPy 1", "the last NumPy 1"
    elif not pins and python.version < (3, 12):
        reason = f"the newest for Python {python}"
    reasons["jax"] = reason
    needs.notes += notes
    _leave_out_metal(needs, jax)
    versions = {name: found.version for name, found in resolved.items() if found.version}
    return Stack(versions, reasons, demand, extra)


def _numpy_too_new_for(day: date, index: Index) -> tuple[Version | None, str]:
    """The first series that is, and why. A library of one series often fails on the next."""
    if day < _STRICT_NUMPY_DAY:
        is_to_be_had = index.python.version < (3, 15)
        why = "the last that takes `float(x)` of a one-element array"
        return _STRICT_NUMPY if is_to_be_had else None, why
    own = index.find(Query("numpy", day=day, needs_wheel=True))
    following = own and Version(f"{own.version.major}.{own.version.minor + 1}")
    return following, f"the series that was the newest on {day}"


def held_releases(needs: Needs) -> list[str]:
    """The releases of NVIDIA's libraries that the user or a lock has named."""
    pins = (f"{name}{limit}" for name, limit in needs.forced.items() if len(limit) == 1)
    return [pin for pin in pins if accelerator.is_cuda_library(pin.partition("==")[0])]


def _leave_out_metal(needs: Needs, jax: Version) -> None:
    """Apple's plugin makes itself the default, and then every operation raises."""
    if jax <= _LAST_FOR_METAL:
        return
    why = f"it fails on every JAX after {_LAST_FOR_METAL}, and JAX computes on the CPU without it"
    need = needs.wanted.get("jax-metal")
    if need and need.origin == "--with":
        raise RevivalError(f"cannot install jax-metal: {why}. `--jax {_LAST_FOR_METAL}` suits it.")
    if need:
        needs.leave_out(need, why)
    needs.excluded.add("jax-metal")

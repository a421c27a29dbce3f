"""Gives both sides the same seeds, and one run of the original another clock."""

from __future__ import annotations

import os
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from . import run
from .imports import after_import

_CLOCKS = ("time", "perf_counter", "monotonic", "process_time")
_SPEED, _SECONDS_FOR_A_READING = 7, 1.37
_UNLIKE_A_PROGRAMS = 3_141_000_007
_LONGEST_SEED = 8
"""In bytes. Whatever is longer may be a secret."""
_draws: Counter[str] = Counter()


def seed(number: int) -> None:
    """Whatever the program seeds itself stays as it is."""
    random.seed(number)
    random.Random.__init__ = _seeded(random.Random.__init__)  # type: ignore[method-assign]
    os.urandom = _Urandom(os.urandom)
    after_import("numpy.random", _seed_numpy)
    after_import("jax", lambda jax: _take_back_draws())
    after_import("torch", lambda torch: torch.manual_seed(number))
    after_import("tensorflow", lambda tf: tf.compat.v1.set_random_seed(number))


def _seeded(real: Callable[..., None]) -> Callable[..., None]:
    def start(self: random.Random, x: Any = None) -> None:
        is_open = x is None and run.is_users(next(run.callers()))
        real(self, _entropy(64) if is_open else x)

    return start


class _Urandom:
    """Gives the same bytes to whoever is making a seed, and true ones for any other purpose."""

    def __init__(self, real: Callable[[int], bytes]) -> None:
        self._real, self.__name__ = real, real.__name__

    def __call__(self, size: int) -> bytes:
        frame = next(run.callers(), None)
        is_for_a_seed = frame and (run.is_users(frame) or "seed" in frame.f_code.co_name)
        if is_for_a_seed and 0 < size <= _LONGEST_SEED:
            return _entropy(8 * size).to_bytes(size, "big")
        return self._real(size)


def _seed_numpy(module: Any) -> None:
    module.seed(_UNLIKE_A_PROGRAMS + run.SETTINGS["seed"])
    # Each generator that is given no seed takes its own from here.
    sys.modules["numpy.random.bit_generator"].randbits = _entropy  # type: ignore[attr-defined]


def _take_back_draws() -> None:
    """Some releases of JAX draw from NumPy's generator as they are imported."""
    if module := sys.modules.get("numpy.random"):
        ours = module.RandomState(_UNLIKE_A_PROGRAMS + run.SETTINGS["seed"])
        fresh = ours.get_state()
        ours.rand()  # The first draw fills the block that the next few hundred come from.
        if module.get_state()[1].tolist() in (fresh[1].tolist(), ours.get_state()[1].tolist()):
            module.set_state(fresh)


def _entropy(bits: int) -> int:
    """It depends on who asks, since the libraries of the two sides ask at different times."""
    frame = next(each for each in run.callers() if run.package_of(each) != "numpy")
    file = run.users_file(frame.f_code.co_filename)
    asker = f"{file} {frame.f_code.co_name}" if file else run.package_of(frame)
    _draws[asker] += 1
    return random.Random(f"{run.SETTINGS['seed']} {asker} {_draws[asker]}").getrandbits(bits)


def hurry_clocks() -> None:
    """Every time that the project measures then differs from the first run's, however rounded."""
    for name in _CLOCKS:
        setattr(time, name, _Clock(getattr(time, name), 1))
        setattr(time, f"{name}_ns", _Clock(getattr(time, f"{name}_ns"), 10**9))


class _Clock:
    """No function, which would become a method in a class that keeps it."""

    def __init__(self, real: Callable[[], float], ticks_in_a_second: int) -> None:
        self._real, self._start, self._ahead = real, real(), 0.0
        self._step = _SECONDS_FOR_A_READING * ticks_in_a_second
        self.__name__ = real.__name__

    def __call__(self) -> float:
        now, frame = self._real(), next(run.callers(), None)
        if not (frame and (run.is_users(frame) or run.package_of(frame) == "timeit")):
            return now
        self._ahead += self._step
        return self._start + type(now)((now - self._start) * _SPEED + self._ahead)

"""JAX's release numbers."""

from __future__ import annotations

import re
import sys
from functools import cache


class Release(tuple[int, ...]):
    """A release number that compares numerically and prints as `0.4.13`."""

    __slots__ = ()

    def __str__(self) -> str:
        return ".".join(map(str, self))

    @property
    def dated_mirror(self) -> str:
        """The module that gives this release's results."""
        return "jaxcompat.v" + "_".join(map(str, self))


@cache
def release(version: str) -> Release:
    """Read any package's version. A nightly counts as the release it leads to."""
    numbers = re.match(r"\d+(\.\d+)*", version)
    if numbers is None:
        raise ValueError(f"{version!r} is not a version number")
    parts = [int(part) for part in numbers.group().split(".")]
    return Release(parts + [0] * (3 - len(parts)))


_LAST_PATCH_BY_MINOR = {2: 28, 3: 25, 4: 38, 5: 3, 6: 2, 7: 2, 8: 3, 9: 2, 10: 2, 11: 2, 12: 2}
_HOTFIXES = ((0, 9, 0, 1), (0, 12, 0, 1))

RELEASES = tuple(
    Release(numbers)
    for numbers in sorted(
        [(0, minor, n) for minor, last in _LAST_PATCH_BY_MINOR.items() for n in range(last + 1)]
        + list(_HOTFIXES)
    )
)
OLDEST_KNOWN = RELEASES[0]
OLDEST_SUPPORTED = Release((0, 4, 13))
RAN_BESIDE: dict[tuple[Release, str], Release] = {}
"""For a JAX and a package, the release of that package which is known to have run beside it."""
FIRST_ON_NUMPY_2 = release("0.4.26")
NEWEST = RELEASES[-1]
DATED_MODULES = ("lax", "nn", "numpy", "random", "scipy")
"""The modules of each dated mirror that get a file, so that type checkers can import them."""
SUPPORTED = tuple(known for known in RELEASES if known >= OLDEST_SUPPORTED)


def named_release(text: str) -> Release:
    """Read a release that a user named. A typo must not quietly select other results."""
    if not isinstance(text, str) or not re.fullmatch(r"\d+(\.\d+){1,3}", text, re.ASCII):
        raise ValueError(f"{text!r} is not a JAX release; write it like '0.3.15'")
    wanted = release(text)
    if wanted in RELEASES:
        return wanted
    if OLDEST_KNOWN < wanted < NEWEST:
        nearest = max(known for known in RELEASES if known < wanted)
        raise ValueError(f"there is no JAX {text}; the release before that number is {nearest}")
    # `4.13` is likelier to be 0.4.13 without its zero than a release to come.
    if wanted < OLDEST_KNOWN or wanted[0] > NEWEST[0] + 1:
        raise ValueError(f"jaxcompat knows JAX {OLDEST_KNOWN} to {NEWEST}, not {text}")
    _say_it_is_newer(wanted)
    return wanted


def known_release(text: str) -> Release:
    """As `named_release`, with the newest known release standing for any newer one."""
    return min(named_release(text), NEWEST)


@cache
def _say_it_is_newer(wanted: Release) -> None:
    print(
        f"jaxcompat: JAX {wanted} is newer than this jaxcompat, and is treated as {NEWEST}.",
        file=sys.stderr,
    )

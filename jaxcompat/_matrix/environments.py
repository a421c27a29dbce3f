"""The sets of packages that are known to work together, one for each installable JAX.

An old JAX breaks on a new NumPy or SciPy, and its metadata does not say so. Prove a new row with
`python -m tools.prove_environments`.
"""

from __future__ import annotations

from typing import NamedTuple

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from jaxcompat._catalog.releases import NEWEST, Release, named_release, release


class Environment(NamedTuple):
    jax: str
    jaxlib: str
    numpy: str
    scipy: str
    ml_dtypes: str
    pythons: tuple[str, ...]

    @property
    def release(self) -> Release:
        return release(self.jax)

    @property
    def pins(self) -> list[str]:
        packages = ("jax", "jaxlib", "numpy", "scipy", "ml_dtypes")
        return [
            f"{package}=={getattr(self, package)}" for package in packages if getattr(self, package)
        ]


_TABLE = """
    jax       jaxlib    numpy   scipy   ml_dtypes  Python
    0.4.13    0.4.13    1.26.4  1.11.4  0.2.0      3.11 3.10
    0.4.18    0.4.18    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.19    0.4.19    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.20    0.4.20    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.21    0.4.21    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.22    0.4.22    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.23    0.4.23    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.24    0.4.24    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.25    0.4.25    1.26.4  1.11.4  0.3.2      3.11 3.12
    0.4.26    0.4.26    1.26.4  1.13.1  0.4.1      3.11 3.12
    0.4.27    0.4.27    1.26.4  1.13.1  0.4.1      3.11 3.12
    0.4.28    0.4.28    1.26.4  1.13.1  0.4.1      3.11 3.12
    0.4.29    0.4.29    1.26.4  1.13.1  0.4.1      3.11 3.12
    0.4.30    0.4.30    1.26.4  1.13.1  0.4.1      3.11 3.12 3.10
    0.4.31    0.4.31    1.26.4  1.13.1  0.4.1      3.11 3.12
    0.4.33    0.4.33    2.2.6   1.15.3  0.5.1      3.11 3.12
    0.4.34    0.4.34    2.2.6   1.15.3  0.5.1      3.11 3.12
    0.4.35    0.4.35    2.2.6   1.15.3  0.5.1      3.11 3.12
    0.4.36    0.4.36    2.2.6   1.15.3  0.5.1      3.11 3.12
    0.4.37    0.4.36    2.2.6   1.15.3  0.5.1      3.11 3.12
    0.4.38    0.4.38    2.2.6   1.15.3  0.5.1      3.11 3.12 3.13 3.10
    0.5.0     0.5.0     2.2.6   1.15.3  0.5.1      3.11 3.12
    0.5.1     0.5.1     2.2.6   1.15.3  0.5.1      3.11 3.12
    0.5.2     0.5.1     2.2.6   1.15.3  0.5.1      3.11 3.12
    0.5.3     0.5.3     2.2.6   1.15.3  0.5.1      3.11 3.12 3.13 3.10
    0.6.0     0.6.0     2.2.6   1.15.3  0.5.1      3.11 3.12
    0.6.1     0.6.1     2.2.6   1.15.3  0.5.1      3.11 3.12
    0.6.2     0.6.2     2.2.6   1.15.3  0.5.1      3.11 3.12 3.13 3.10
    0.7.0     0.7.0     2.3.5   1.16.3  0.5.4      3.11 3.12
    0.7.1     0.7.1     2.3.5   1.16.3  0.5.4      3.11 3.12
    0.7.2     0.7.2     2.3.5   1.16.3  0.5.4      3.11 3.12 3.13
    0.8.0     0.8.0     2.3.5   1.16.3  0.5.4      3.11 3.12
    0.8.1     0.8.1     2.3.5   1.16.3  0.5.4      3.11 3.12
    0.8.2     0.8.2     2.3.5   1.16.3  0.5.4      3.11 3.12
    0.8.3     0.8.3     2.3.5   1.16.3  0.5.4      3.11 3.12 3.13
    0.9.0     0.9.0     2.3.5   1.16.3  0.5.4      3.11 3.12
    0.9.0.1   0.9.0.1   2.3.5   1.16.3  0.5.4      3.11 3.12
    0.9.1     0.9.1     2.3.5   1.16.3  0.5.4      3.11 3.12
    0.9.2     0.9.2     2.3.5   1.16.3  0.5.4      3.11 3.12 3.13
    0.10.0    0.10.0    2.3.5   1.16.3  0.5.4      3.11 3.12
    0.10.1    0.10.1    2.3.5   1.16.3  0.5.4      3.11 3.12
    0.10.2    0.10.2    2.3.5   1.16.3  0.5.4      3.11 3.12 3.13
    0.11.0    0.11.0    2.3.5   1.16.3  0.5.4      3.12
    0.11.1    0.11.1    2.3.5   1.16.3  0.5.4      3.12
    0.11.2    0.11.2    2.3.5   1.16.3  0.5.4      3.12 3.13
    0.12.0    0.12.0    2.5.5   1.18.1  0.7.0      3.12
    0.12.0.1  0.12.0.1  2.5.5   1.18.1  0.7.0      3.12
    0.12.1    0.12.1    2.5.5   1.18.1  0.7.0      3.12 3.13
    0.12.2    0.12.2    2.5.5   1.18.1  0.7.0      3.12 3.13 3.14 3.15
"""

KNOWN_GOOD = tuple(
    Environment(jax, jaxlib, numpy, scipy, ml_dtypes, tuple(pythons))
    for jax, jaxlib, numpy, scipy, ml_dtypes, *pythons in map(
        str.split, _TABLE.strip().splitlines()[1:]
    )
)


def for_release(wanted: Release) -> Environment | None:
    if wanted > NEWEST:
        # Its own metadata picks the rest, which is right for as long as the release is new.
        return Environment(str(wanted), "", "", "", "", KNOWN_GOOD[-1].pythons[::-1])
    return next((each for each in KNOWN_GOOD if each.release == wanted), None)


def in_range(text: str) -> list[Environment]:
    """The environments in a PEP 440 range, or those in a list such as `0.4.30,0.6.2`."""
    parts = [part.strip() for part in text.split(",")]
    is_list = all(part[:1].isdigit() for part in parts)
    try:
        ranges = [SpecifierSet(f"=={part}") for part in parts] if is_list else [SpecifierSet(text)]
    except InvalidSpecifier:
        raise ValueError(f"{text!r} is not a release or a range such as '>=0.5,<0.8'") from None
    candidates = [*KNOWN_GOOD, *_newer_than_known(ranges)]
    for wanted in ranges:
        if not any(each.jax in wanted for each in candidates):
            known = ", ".join(each.jax for each in KNOWN_GOOD)
            raise ValueError(f"no installable JAX matches {wanted}; there are {known}")
    return [each for each in candidates if any(each.jax in wanted for wanted in ranges)]


def _newer_than_known(ranges: list[SpecifierSet]) -> list[Environment]:
    """Those that the ranges name, since nothing here says which others exist."""
    ends = (
        bound for each in ranges for bound in each if bound.operator in ("==", ">=", "<=", "~=")
    )
    named = {release(bound.version) for bound in ends}
    found = (for_release(named_release(str(each))) for each in sorted(named) if each > NEWEST)
    return list(filter(None, found))


def sampled(environments: list[Environment]) -> list[Environment]:
    """The oldest, the last of each series, and 0.4.30, because the 0.4 series is so long."""
    last_of_series = {each.release[:2]: each for each in environments}.values()
    return [
        each
        for each in environments
        if each is environments[0] or each in last_of_series or each.jax == "0.4.30"
    ]

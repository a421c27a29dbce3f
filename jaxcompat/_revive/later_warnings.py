"""A pytest plugin for revived environments, where `filterwarnings = error` meets later warnings."""

from __future__ import annotations

from collections.abc import Iterator

import pytest

_LATER = [
    "default::DeprecationWarning",
    "default::PendingDeprecationWarning",
    "default::FutureWarning",
    # Python gave a DeprecationWarning for an invalid escape until 3.12.
    "default::SyntaxWarning",
]


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Iterator[None]:
    """A deprecation that came after the project is shown, and fails no test.

    The filters that the project lists after its `error` still have the last word.
    """
    filters = early_config.getini("filterwarnings")
    if "error" in filters:
        after = filters.index("error") + 1
        filters[after:after] = _LATER
    yield

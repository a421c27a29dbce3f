"""Type aliases as the `typing.Union` that they were."""

from __future__ import annotations

from typing import Any, Union, get_args


def as_typing_union(alias: Any) -> Any:
    return Union[get_args(alias)]  # noqa: UP007

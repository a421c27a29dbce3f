"""`Layout` as the pair of a layout and a sharding that is now `Format`."""

from __future__ import annotations

from typing import Any

from jax.experimental import layout

from jaxcompat._legacy.call_forms.arguments import Function


def layout_with_sharding(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Today's class starts from a sequence of axes, which the old one never took."""
    if "major_to_minor" in kwargs or (args and hasattr(args[0], "__iter__")):
        return NotImplemented
    if "device_local_layout" in kwargs:
        kwargs["layout"] = kwargs.pop("device_local_layout")
    return layout.Format(*args, **kwargs)

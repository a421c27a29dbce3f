"""What old code gets for `jnp.__dict__`."""

from __future__ import annotations

from collections.abc import MutableMapping
from types import ModuleType
from typing import Any

from jaxcompat._runtime import loaded


class NamespaceCopy(dict[str, Any]):
    """A real dictionary, as `eval` demands. What is written to it also reaches the module."""

    def __init__(self, module: ModuleType) -> None:
        super().__init__(loaded.namespace_of(module))
        self._module = module

    def __setitem__(self, name: str, value: object) -> None:
        setattr(self._module, name, value)
        super().__setitem__(name, value)

    def __delitem__(self, name: str) -> None:
        super().__delitem__(name)
        loaded.namespace_of(self._module).pop(name, None)

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)

    def pop(self, name: str, *default: Any) -> Any:  # type: ignore[override]
        loaded.namespace_of(self._module).pop(name, None)
        return super().pop(name, *default)

    update = MutableMapping.update  # type: ignore[assignment]
    setdefault = MutableMapping.setdefault  # type: ignore[assignment]

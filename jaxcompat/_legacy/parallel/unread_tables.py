"""Tables that libraries fill as they are imported, for checks that JAX no longer makes."""

from typing import Any

multi_host_supported_collectives: set[Any] = set()
custom_resource_typing_rules: dict[Any, Any] = {}

"""The tables for a library's own values and primitives, whose conventions changed."""

from jaxcompat._catalog.entries.jax_core._value_tables import in_interpreters

ENTRIES = in_interpreters("jax.interpreters")

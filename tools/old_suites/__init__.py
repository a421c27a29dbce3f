"""Scores jaxcompat with the test suite of an old release of JAX."""

"""Finds the names that JAX libraries use and jaxcompat cannot give them."""

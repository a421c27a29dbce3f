"""Reads a user's project for every command, without running it and without JAX or libcst."""

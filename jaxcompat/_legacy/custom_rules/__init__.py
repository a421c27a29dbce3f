"""Removed decorators that give a function its own rule for one transformation."""

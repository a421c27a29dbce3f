"""The mirror, `install()` and the runner."""

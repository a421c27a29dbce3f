"""Revives a small real use of the usual research libraries, at their releases since 2020."""

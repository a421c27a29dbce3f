"""Revives a small real use of each release of the usual research libraries."""

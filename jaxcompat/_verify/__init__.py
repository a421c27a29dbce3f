"""`jaxcompat verify`: runs a command on the real old JAX and on today's, and compares the two."""

PLAIN = "plain"
"""The part of an environment's record which says that it runs without jaxcompat."""


class Undecided(Exception):
    """Says why no comparison can be made, and the way out."""

"""`jaxcompat revive`: today's JAX, with a project's other libraries as they were in its day."""


class RevivalError(Exception):
    """Says what went wrong, and the way out."""

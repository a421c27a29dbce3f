"""Updates the requirements that hold a project back from its target."""

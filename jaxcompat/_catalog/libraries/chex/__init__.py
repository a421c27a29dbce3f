from jaxcompat._catalog.libraries.model import Library

LIBRARY = Library("chex", "chex", landmark="chex/_src/asserts.py")

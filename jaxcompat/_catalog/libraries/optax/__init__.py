from jaxcompat._catalog.libraries.model import Library

LIBRARY = Library("optax", "optax", landmark="optax/_src/transform.py")

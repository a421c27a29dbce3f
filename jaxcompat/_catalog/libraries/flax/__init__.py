from jaxcompat._catalog.libraries.model import Library

LIBRARY = Library("flax", "flax", landmark="flax/serialization.py")

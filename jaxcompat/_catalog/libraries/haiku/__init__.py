from jaxcompat._catalog.libraries.model import Library

LIBRARY = Library("haiku", "dm-haiku", landmark="haiku/_src/base.py")

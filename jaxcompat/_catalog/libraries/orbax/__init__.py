from jaxcompat._catalog.libraries.model import Library

LIBRARY = Library("orbax", "orbax-checkpoint", landmark="orbax/checkpoint/checkpoint_manager.py")

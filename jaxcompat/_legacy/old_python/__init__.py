"""What Python and setuptools have removed, as far as research code used it."""

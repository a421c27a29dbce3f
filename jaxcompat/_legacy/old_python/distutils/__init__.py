"""The parts of `distutils` that have nothing to do with building packages."""

"""Whole programs in a revived environment, against the real JAX that each was written for."""

"""Holds the catalog against JAX's changelog."""

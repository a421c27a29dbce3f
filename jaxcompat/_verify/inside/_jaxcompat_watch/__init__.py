"""Watches a program for `verify`, in the same way beside an old JAX and beside today's.

It imports nothing of jaxcompat's or JAX's, which the original environment may lack.
"""

"""Ports NumPy code to JAX, leaving on NumPy whatever would behave differently.

`survey` gathers the files that import each other into a `codebase`, and `flow` and `inference`
describe its values. `updates`, `hazards`, `guards` and `differences` find what JAX arrays cannot
do, `holds` follows that back to the calls that must stay, and `port` moves the rest. `tracing` and
`jit` then read the ported code, to find the functions that can be compiled.
"""

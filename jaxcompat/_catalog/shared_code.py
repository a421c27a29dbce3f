"""Code in `_legacy` that belongs to no single entry. The runtime may not import that package."""

AS_ARRAY = "jaxcompat._legacy.call_forms.sequences.as_array"
"""It converts each argument that an entry lists in `sequences`."""
ON_DIFFERENCE = "jaxcompat._legacy.comparison.on_difference"
"""It compares an old result with today's, for `migrate --run`."""
TAKING_ANY_DEFAULT = "jaxcompat._legacy.dataclass_defaults.taking_arrays"
"""It accepts old dataclass defaults, also before JAX is imported."""

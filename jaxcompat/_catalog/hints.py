"""Patterns for `Entry.hint`: what a project's source holds if a change is likely to matter."""

RARE = r"\A(?!)"
"""Matches nothing: the change needs values that programs avoid, and no source points to them."""

PRECISION = r"float16|[xX]64|\bhalf\b|int8|int16"
DOUBLE_PRECISION = r"[xX]64"
COMPLEX = r"complex|\dj\b|fft"
SMALL_INTEGERS = r"int8|int16"
WHOLE_POINTS = r"linspace\(.*\bu?int"
INTEGER_HASHES = r"hash|crc32|uuid|time\("
ONE_KEY = r"split\([^()]*, *(num=)?1\)"
PROGRAM_TEXT = r"jaxpr|hlo|HLO|xla_computation|\.as_text\("
CONCRETE_AVALS = r"ConcreteArray|aval\)?\.val\b|new_(base_)?main\("
TRANSFORMATION_STATE = r"new_(base_)?main\(|\b(lu|linear_util)\.cache\b|finally:"
JAXPR_FROM_WRAPPED = r"trace_to_jaxpr|\.bind\(|jvp_jaxpr|\bad\.|\bbatching\.|\bpe\."
SHARDS = (
    r"addressable_(data|shards)|device_buffers?\b|(?<!jax)\.sharding\b|sharding_spec"
    r"|PmapSharding|ShardedDeviceArray|(?<!jax)\.devices?\(\)"
)
PLACED_OR_NESTED = r"device_put\((?!.*devices\[n\]).*,|pmap[(,].*pmap\(|pmap\b.*\n\s*@.*pmap\b"
"""Not the `device_put` of the helpers that `migrate` writes, which lay rows out as `pmap` wants."""
REARRANGED_SHARDINGS = (
    r"[sS]harding\w*(\([^\n]*\))?\.(T\b|transpose\()|\.replicate\([^)]*(keepdims|\)\.reshape)"
)
TEST_CASE_MEMBERS = (
    r"\.(assert(AllClose|Arrays|DtypesMatch|MultiLineStripped|NoWarnings)|rng\(|_C[a-z]+[A-Z])"
    r"|with_config|_default_config"
)
UNION_WITH_TEXT = r"""\w \| ["'][A-Z]\w*["']|["'][A-Z]\w*["'] \| \w"""

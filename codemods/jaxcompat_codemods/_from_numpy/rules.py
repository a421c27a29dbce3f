"""The names under which `from-numpy` reports."""

PORT = "port"
ITEM_UPDATE = "item-update"
CONVERT = "convert"
JIT = "jit"
X64 = "x64"
SHARED_WRITE = "shared-write"
NEEDS_NUMPY = "needs-numpy"
UNCHECKED_INDEX = "unchecked-index"
MAY_DIFFER = "may-differ"
PRECISION = "precision"
NOT_JITTED = "not-jitted"
NOT_PORTED = "not-ported"

RULES = {
    PORT: "A use of NumPy that jax.numpy can take over.",
    ITEM_UPDATE: "A write to an array that nothing else can see, which becomes an update by .at.",
    CONVERT: "A value that is converted, so that the code around it gives NumPy's answer.",
    JIT: "A function that can be compiled.",
    X64: "Turns on 64-bit types.",
    SHARED_WRITE: "A write that an argument, a view or an alias may see. The data stays on NumPy.",
    NEEDS_NUMPY: "Code that would behave differently with a JAX array. The data stays on NumPy.",
    UNCHECKED_INDEX: "An index that cannot be shown to be in bounds, which JAX does not check.",
    MAY_DIFFER: "A ported operation that answers differently for some values.",
    PRECISION: "Code that may compute with another number of bits than before.",
    NOT_JITTED: "A function that cannot be shown to be traceable.",
    NOT_PORTED: "A file whose behaviour cannot be worked out from its source.",
}
WAY_OUT = {
    SHARED_WRITE: "That data stays on NumPy; do not pass a JAX array for it.",
    NEEDS_NUMPY: "The data that reaches it stays on NumPy.",
    UNCHECKED_INDEX: "Check the index if it can be.",
    MAY_DIFFER: "Check the values if that can happen.",
    PRECISION: "Convert them with `astype` if later steps need 64 bits.",
}

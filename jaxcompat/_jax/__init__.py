"""The only code that spells a private path of JAX's or jaxlib's, or compares versions for one."""

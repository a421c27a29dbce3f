"""`jaxcompat upgrade`: moves JAX forward in an environment that someone already has, and back."""

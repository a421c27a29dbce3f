- id: jaxcompat-check
  name: jaxcompat check
  description: Report uses of old JAX.
  entry: jaxcompat check
  language: python
  types_or: [python, pyi, jupyter, markdown, rst]
  require_serial: true
  minimum_pre_commit_version: "2.9.2"

- id: jaxcompat-migrate
  name: jaxcompat migrate
  description: Rewrite old JAX code.
  entry: jaxcompat migrate
  language: python
  types_or: [python, pyi, jupyter, markdown, rst]
  require_serial: true
  minimum_pre_commit_version: "2.9.2"

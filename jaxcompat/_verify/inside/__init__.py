"""`verify` puts this folder on the PYTHONPATH of each run. It must work on Python 3.8."""

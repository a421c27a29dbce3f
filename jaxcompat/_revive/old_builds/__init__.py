"""For the releases that today's tools cannot build or read."""

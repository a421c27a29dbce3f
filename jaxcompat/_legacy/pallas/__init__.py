"""What Pallas has dropped or respelled."""

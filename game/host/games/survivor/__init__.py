"""What Survivor offers and tells its players."""

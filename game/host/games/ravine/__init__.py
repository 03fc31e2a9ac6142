"""What Ravine offers and tells its players."""

"""What Outlive offers and tells its players."""

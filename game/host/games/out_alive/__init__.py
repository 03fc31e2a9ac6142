"""What Out Alive offers and tells its players."""

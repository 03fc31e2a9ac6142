"""What outlives a run of the program: saves and settings."""

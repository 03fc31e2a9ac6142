"""The player's files: saves, results and settings."""

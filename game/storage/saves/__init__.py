"""Saved matches: their format, the autosave, and the library of saved games."""

"""Trying a pack: the AI plays it and the standard game on the same seeds, and the two are compared."""

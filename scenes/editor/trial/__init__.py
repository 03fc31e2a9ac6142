"""Try it: the AI plays the open pack beside the standard game."""

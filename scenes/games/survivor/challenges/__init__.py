"""Draws the card in play, and takes the humans' answers and drawings."""

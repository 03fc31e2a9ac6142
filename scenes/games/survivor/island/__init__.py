"""Draws the island, the castaways' plates and their items."""
